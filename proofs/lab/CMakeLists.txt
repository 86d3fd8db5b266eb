find_package(PkgConfig REQUIRED)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET GLOBAL md4c-html)
ouro_layer(lab PUBLIC ouro::formats ouro::runtime PRIVATE ouro::core ouro::pages ouro::spec Boost::headers fmt::fmt
           PkgConfig::md4c)
target_compile_options(ouro_lab PRIVATE -O1)

ouro_embed(ouro_lab lab_document web/lab.html)
ouro_embed(ouro_lab lab_style web/lab.css)
ouro_embed(ouro_lab lab_script web/job.js web/form.js web/sketchpad.js web/question.js web/claims.js web/fruit.js
           web/course.js web/knights.js web/app.js)
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/course/[0-9]*.md)
ouro_embed(ouro_lab lesson_sources ${lessons})
