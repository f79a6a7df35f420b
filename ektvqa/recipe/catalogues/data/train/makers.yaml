# Model-written. Columns: makers. The fields are those of concepts.Concept.
maker:
  nouns: [maker, manufacturer, producer]
  headers: [made by, mfr, manufactured by, mfg, vendor]
  values: [<company>]
  questions: [who makes <it>, who made <it>, who manufactures <it>, which company makes <it>,
    who is <it> made by, what company is behind <it>, who produces <it>, which firm built <it>,
    who's making <it>]
  checks: [is <it> made by <value>, does <value> make <it>, did <value> manufacture <it>, is <it>
      a <value> product]
brand:
  nouns: [brand, brand name, make, marque]
  headers: [sold as]
  values: [<company>]
  questions: [what brand is <it>, which brand does <it> belong to, under what brand is <it> sold,
    what make is <it>, whose brand is <it>]
  checks: [is <it> from the brand <value>, is <it> branded <value>]
founder:
  nouns: [founder, originator]
  headers: [founded by, was started by, established by]
  values: [<person>]
  questions: [who founded <it>, who started <it>, who set <it> up, who established <it>, who was
      <it> founded by, which person began <it>]
  checks: [was <it> founded by <value>, did <value> start <it>]
ceo:
  nouns: [ceo, chief executive, boss, president, managing director]
  headers: [led by, has ceo, run by]
  values: [<person>]
  questions: [who runs <it>, who leads <it>, who is in charge of <it>, who heads <it>, who is
      at the top of <it>]
  checks: [is <it> run by <value>, does <value> lead <it>]
designer:
  nouns: [designer, stylist]
  headers: [designed by, design]
  values: [<person>]
  questions: [who designed <it>, who came up with the look of <it>, whose design is <it>, who
      styled <it>, who was <it> designed by]
  checks: [was <it> designed by <value>, did <value> design <it>]
owner:
  nouns: [owner, proprietor, holder]
  headers: [owned by, belongs to]
  values: [<person>, <company>]
  questions: [who owns <it>, whose is <it>, who does <it> belong to, who is <it> owned by, whose
      property is <it>]
  checks: [is <it> owned by <value>, does <value> own <it>, does <it> belong to <value>]
parent:
  nouns: [parent company, parent, holding company, parent group]
  headers: [subsidiary of, has parent company, owned by]
  values: [<company>]
  questions: [who owns <it>, which group is <it> part of, what company controls <it>, <it> is
      a subsidiary of what, which corporation owns <it>]
  checks: [is <it> owned by <value>, is <it> a subsidiary of <value>]
supplier:
  nouns: [supplier, wholesaler, distributor]
  headers: [supplied by, vendor, bought from]
  values: [<company>]
  questions: [who supplies <it>, who do we buy <it> from, who distributes <it>, who delivers <it>,
    from whom do we order <it>]
  checks: [is <it> supplied by <value>, do we get <it> from <value>]
importer:
  nouns: [importer, import agent]
  headers: [imported by]
  values: [<company>]
  questions: [who imports <it>, who brings <it> into the country, which firm imported <it>, who
      is <it> imported by, who handles imports of <it>]
  checks: [is <it> imported by <value>]
seller:
  nouns: [seller, retailer, stockist, shop]
  headers: [sold by, available at, store]
  values: [<company>]
  questions: [who sells <it>, where can i buy <it>, which shop has <it>, which store carries <it>,
    where do i get <it>]
  checks: [is <it> sold by <value>, can i buy <it> at <value>]
author:
  nouns: [author, writer, novelist]
  headers: [written by, by, authors]
  values: [<person>]
  questions: [who wrote <it>, who is <it> by, who penned <it>, who was <it> written by, whose
      work is <it>, who authored <it>]
  checks: [was <it> written by <value>, did <value> write <it>, is <it> by <value>]
publisher:
  nouns: [publisher, publishing house, imprint]
  headers: [published by, pub, press]
  values: [<company>]
  questions: [who published <it>, who publishes <it>, which house put <it> out, who brought <it>
      out, what company printed <it>]
  checks: [was <it> published by <value>, did <value> publish <it>]
translator:
  nouns: [translator]
  headers: [translated by, translation]
  values: [<person>]
  questions: [who translated <it>, whose translation is <it>, who put <it> into english, who did
      the translating of <it>, who was <it> translated by]
  checks: [did <value> translate <it>]
illustrator:
  nouns: [illustrator]
  headers: [illustrated by, illustrations, artwork]
  values: [<person>]
  questions: [who illustrated <it>, who drew the pictures in <it>, who did the drawings for <it>,
    whose pictures are in <it>, who drew <it>]
  checks: [did <value> illustrate <it>]
editor:
  nouns: [editor, editor in chief]
  headers: [edited by]
  values: [<person>]
  questions: [who edited <it>, who edits <it>, who is <it> edited by, who did the editing of <it>,
    who compiled <it>]
  checks: [is <it> edited by <value>]
director:
  nouns: [director, filmmaker]
  headers: [directed by, dir]
  values: [<person>]
  questions: [who directed <it>, who made <it>, who was behind the camera on <it>, who is <it>
      directed by, who shot <it>]
  checks: [did <value> direct <it>, was <it> directed by <value>]
cast:
  nouns: [cast, lead actor, star]
  headers: [starring, actors]
  several: true
  values: [<person>]
  questions: [who stars in <it>, who acts in <it>, who is in <it>, who plays in <it>, which actors
      appear in <it>]
  checks: [is <value> in <it>, does <value> star in <it>]
composer:
  nouns: [composer, songwriter]
  headers: [music by, composed by]
  values: [<person>]
  questions: [who composed <it>, who wrote the music for <it>, who scored <it>, whose music is
      in <it>, who did the soundtrack of <it>]
  checks: [did <value> compose <it>]
performer:
  nouns: [artist, performer, singer, band]
  headers: [performed by, recorded by]
  values: [<person>, The <Noun>s]
  questions: [who sings <it>, who performs <it>, who recorded <it>, which band made <it>, who
      is <it> by]
  checks: [is <it> by <value>, did <value> record <it>]
label:
  nouns: [record label, record company]
  headers: [label, released by]
  values: [<Made> Records, <Noun> Music]
  questions: [who released <it>, which label put <it> out, what label is <it> on, which company
      issued <it>, who signed <it>]
  checks: [was <it> released by <value>]
painter:
  nouns: [artist, painter, creator]
  headers: [painted by, created by]
  values: [<person>]
  questions: [who painted <it>, who created <it>, whose work is <it>, who is <it> by, who made
      <it>]
  checks: [did <value> paint <it>, is <it> by <value>]
developer:
  nouns: [developer, studio]
  headers: [developed by, dev]
  values: [<company>]
  questions: [who developed <it>, who made <it>, which studio is behind <it>, who programmed <it>,
    who created <it>]
  checks: [was <it> developed by <value>]
architect:
  nouns: [architect]
  headers: [designed by]
  values: [<person>]
  questions: [who designed <it>, who drew the plans for <it>, who planned <it>, whose design is
      <it>, which architect worked on <it>]
  checks: [did <value> design <it>]
builder:
  nouns: [builder, constructor, contractor]
  headers: [built by]
  values: [<company>]
  questions: [who built <it>, who constructed <it>, which firm put <it> together, who was <it>
      built by, who made <it>]
  checks: [was <it> built by <value>]
inventor:
  nouns: [inventor, discoverer]
  headers: [invented by, discovered by]
  values: [<person>]
  questions: [who invented <it>, who discovered <it>, who came up with <it>, who first thought
      of <it>, whose invention is <it>]
  checks: [did <value> invent <it>]
coach:
  nouns: [coach, manager, trainer, head coach]
  headers: [coached by]
  values: [<person>]
  questions: [who coaches <it>, who trains <it>, who manages <it>, who is <it> coached by, who
      picks the players for <it>]
  checks: [does <value> coach <it>]
captain:
  nouns: [captain, skipper, commander]
  headers: [captained by]
  values: [<person>]
  questions: [who captains <it>, who commands <it>, who skippers <it>, who is in command of <it>,
    who is <it> captained by]
  checks: [does <value> captain <it>]
chef:
  nouns: [chef, head chef, cook]
  headers: [kitchen led by]
  values: [<person>]
  questions: [who cooks at <it>, who runs the kitchen of <it>, who makes the food at <it>, who
      is cooking at <it>, who prepares the meals at <it>]
  checks: [does <value> cook at <it>]
teacher:
  nouns: [teacher, instructor, lecturer, tutor]
  headers: [taught by]
  values: [<person>]
  questions: [who teaches <it>, who gives the lessons in <it>, who lectures on <it>, who is <it>
      taught by, which professor has <it>]
  checks: [does <value> teach <it>]
sponsor:
  nouns: [sponsor, backer]
  headers: [sponsored by, funded by]
  values: [<company>]
  questions: [who sponsors <it>, who funds <it>, who pays for <it>, which company backs <it>,
    who supports <it> financially]
  checks: [is <it> sponsored by <value>]
operator:
  nouns: [operator, carrier]
  headers: [operated by]
  values: [<company>]
  questions: [who operates <it>, which company runs <it>, who is <it> operated by, what firm is
      running <it>, who provides <it>]
  checks: [is <it> operated by <value>]
contact:
  nouns: [contact person, contact, person responsible]
  headers: [assigned to, responsible]
  values: [<person>]
  questions: [who is responsible for <it>, who looks after <it>, who should i ask about <it>,
    who do i talk to about <it>, who is <it> assigned to]
  checks: [is <value> responsible for <it>]
brewer:
  nouns: [brewery, brewer]
  headers: [brewed by]
  values: [<Made> Brewing, <Noun> Brewery, <company>]
  questions: [who brews <it>, who makes <it>, which brewery is <it> from, who brewed <it>, who
      produces <it>]
  checks: [is <it> brewed by <value>]
winery:
  nouns: [winery, winemaker, estate, producer]
  headers: [bottled by]
  values: [Domaine <Made>, <surname> Estate, <company>]
  questions: [who makes <it>, who bottled <it>, which vineyard produced <it>, who produces <it>,
    what estate is <it> from]
  checks: [is <it> made by <value>]
mayor:
  nouns: [mayor, governor, leader]
  headers: [governed by]
  values: [<person>]
  questions: [who governs <it>, who leads <it>, who runs <it>, who is in office in <it>, who was
      elected in <it>]
  checks: [does <value> govern <it>]
organiser:
  nouns: [organiser, organizer, host]
  headers: [hosted by, organised by]
  values: [<company>, <person>]
  questions: [who organises <it>, who hosts <it>, who puts <it> on, who arranged <it>, who is
      behind <it>]
  checks: [is <it> hosted by <value>]
