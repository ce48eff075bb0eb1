# Compiler settings shared by every target: pentaglow_compile_options(TARGET).

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    find_program(PENTAGLOW_CCACHE ccache)
    if(PENTAGLOW_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${PENTAGLOW_CCACHE})
    endif()
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

function(pentaglow_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_options(${target} PRIVATE
        # A fused multiply-add rounds once instead of twice, and only some machines have one.
        -ffp-contract=off
        # Lets sqrt be one instruction; changes no result.
        -fno-math-errno
        -Wall -Wextra -Wpedantic -Wfloat-conversion -Wimplicit-fallthrough -Wnon-virtual-dtor
        -Wno-missing-field-initializers
        # In a unity build, g++ takes every source file for a header.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
        $<$<BOOL:${PENTAGLOW_WERROR}>:-Werror>)
    if(PENTAGLOW_SANITIZE)
        set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_link_options(${target} PRIVATE ${sanitizers})
    endif()
endfunction()
