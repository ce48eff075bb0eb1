pentaglow_tests(cli pentaglow::cli)
