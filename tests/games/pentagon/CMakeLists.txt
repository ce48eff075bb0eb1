pentaglow_tests(pentagon pentaglow::pentagon)
