find_package(hwy REQUIRED)

pentaglow_tests(survivors pentaglow::survivors hwy::hwy)
