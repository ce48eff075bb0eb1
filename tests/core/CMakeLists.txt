pentaglow_tests(core pentaglow::core)
