ouro_layer(bots PUBLIC ouro::common ouro::core ouro::formats ouro::runtime PRIVATE fmt::fmt)

# The drivers stay readable files in drivers/, and are embedded here.
file(GLOB driver_files CONFIGURE_DEPENDS drivers/python/*.py drivers/node/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${driver_files})
set(entries "")
foreach(file IN LISTS driver_files)
  file(READ ${file} text)
  string(REGEX MATCH "([^/]+)/([^/]+)$" _ ${file})
  string(APPEND entries "{\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\", R\"driver(${text})driver\"},\n")
endforeach()
file(CONFIGURE OUTPUT driver_files.inc CONTENT "@entries@" @ONLY)
target_include_directories(ouro_bots PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
