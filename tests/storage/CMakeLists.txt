pentaglow_tests(storage
    pentaglow::storage pentaglow::pentagon pentaglow::breakout pentaglow::survivors)
