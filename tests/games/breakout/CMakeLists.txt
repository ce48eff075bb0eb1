pentaglow_tests(breakout pentaglow::breakout)
