pentaglow_tests(layout)
