ouro_layer(pages PUBLIC ouro::common ouro::core ouro::explain ouro::formats ouro::play ouro::spec ouro::tours
           PRIVATE Boost::headers fmt::fmt)
target_compile_options(ouro_pages PRIVATE -O1)

ouro_embed(ouro_pages page_frame web/page.html web/main.js)
ouro_embed(ouro_pages page_style web/page.css)
ouro_embed(ouro_pages page_script web/dom.js web/timeline.js web/board.js web/charts.js web/game.js web/proof.js
           web/play.js web/tiles.js web/tour.js web/report.js)
