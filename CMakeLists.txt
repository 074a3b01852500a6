cmake_minimum_required(VERSION 3.25)
project(seqkern VERSION 0.1.0 DESCRIPTION "Classifies proteins with string kernels" LANGUAGES CXX)

option(SEQKERN_TESTS "Build the tests" OFF)
option(SEQKERN_FUZZ "Link the fuzzer, which needs Clang" OFF)
option(SEQKERN_PYTHON "Build the Python module" OFF)
option(SEQKERN_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/dependencies.cmake)

file(READ src/report/page.html page_html)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/report/page.html)
configure_file(cmake/page_template.hpp.in generated/report/page_template.hpp @ONLY)

# All the code, with its internal headers. The library, the program, the module and the tests each link it whole.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/src/cli/[^/]+$")
add_library(seqkern_core OBJECT ${core_sources})
target_include_directories(seqkern_core PUBLIC include src PRIVATE "${PROJECT_BINARY_DIR}/generated")
target_compile_definitions(seqkern_core PUBLIC SEQKERN_VERSION="${PROJECT_VERSION}" EIGEN_USE_BLAS)
# Fused multiply-adds are left to the code that asks for them, so that a vector loop and its scalar twin round alike.
target_compile_options(seqkern_core PUBLIC -ffp-contract=off -Wall -Wextra -Wshadow $<$<BOOL:${SEQKERN_WERROR}>:-Werror>)
# GCC 12 sees overlapping copies in plain std::string concatenation (its bug 105329).
target_compile_options(seqkern_core PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
target_link_libraries(seqkern_core
  PUBLIC fmt::fmt Eigen3::Eigen hwy::hwy PkgConfig::openblas
  PRIVATE seqan3::seqan3 Spectra::Spectra TBB::tbb ZLIB::ZLIB LibArchive::LibArchive nlohmann_json::nlohmann_json
          PkgConfig::libdivsufsort PkgConfig::re2 PkgConfig::libxxhash csv::csv kainjow::mustache)

add_library(seqkern SHARED)
add_library(seqkern::seqkern ALIAS seqkern)
set_target_properties(seqkern PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION})
target_include_directories(seqkern INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(seqkern INTERFACE cxx_std_17)
target_link_libraries(seqkern PRIVATE seqkern_core)

file(GLOB program_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(seqkern_cli ${program_sources})
set_target_properties(seqkern_cli PROPERTIES OUTPUT_NAME seqkern)
target_link_libraries(seqkern_cli PRIVATE seqkern_core CLI11::CLI11)

if(SEQKERN_PYTHON)
  add_subdirectory(python)
endif()
if(NOT SKBUILD)
  include(cmake/install.cmake)
endif()
if(SEQKERN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
