cmake_minimum_required(VERSION 3.25)
project(seqkern VERSION 0.1.0 LANGUAGES CXX)

option(SEQKERN_TESTS "Build the tests" OFF)
option(SEQKERN_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/dependencies.cmake)

# What the library, the program and the tests are all compiled with. Fused multiply-adds are left to the
# code that asks for them, so that a vector loop and its scalar twin round alike.
add_library(seqkern_internal INTERFACE)
target_include_directories(seqkern_internal INTERFACE src)
target_compile_definitions(seqkern_internal INTERFACE SEQKERN_VERSION="${PROJECT_VERSION}" EIGEN_USE_BLAS)
target_compile_options(seqkern_internal INTERFACE
    -ffp-contract=off -Wall -Wextra -Wshadow $<$<BOOL:${SEQKERN_WERROR}>:-Werror>)
# GCC 12 sees overlapping copies in plain std::string concatenation (its bug 105329).
target_compile_options(seqkern_internal INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
target_link_libraries(seqkern_internal INTERFACE fmt::fmt Eigen3::Eigen hwy::hwy)

file(READ src/report/page.html page_html)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/report/page.html)
configure_file(cmake/page_template.hpp.in generated/report/page_template.hpp @ONLY)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/[^/]+$")
add_library(seqkern STATIC ${library_sources})
add_library(seqkern::seqkern ALIAS seqkern)
target_include_directories(seqkern PUBLIC include)
target_include_directories(seqkern PRIVATE "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(seqkern PRIVATE
    seqkern_internal seqan3::seqan3 Spectra::Spectra TBB::tbb ZLIB::ZLIB LibArchive::LibArchive nlohmann_json::nlohmann_json
    PkgConfig::divsufsort PkgConfig::re2 PkgConfig::xxhash PkgConfig::openblas csv::csv)

file(GLOB program_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(seqkern_cli ${program_sources})
set_target_properties(seqkern_cli PROPERTIES OUTPUT_NAME seqkern)
target_link_libraries(seqkern_cli PRIVATE seqkern seqkern_internal CLI11::CLI11)

if(SEQKERN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
