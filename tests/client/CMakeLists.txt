pentaglow_tests(client pentaglow::client)
