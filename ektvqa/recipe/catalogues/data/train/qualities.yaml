# Model-written. Columns: qualities. The fields are those of concepts.Concept.
colour:
  nouns: [colour, color, shade, hue]
  headers: [col, colourway]
  values: [<colour>]
  questions: [what colour is <it>, what color is <it>, which shade is <it>, what colour does <it>
      come in, in what tone is <it>, what color does <it> have]
  checks: [is <it> <value>, does <it> come in <value>]
material:
  nouns: [material, composition, fabric]
  headers: [made of, made from, mat]
  values: [<material>]
  questions: [what is <it> made of, what is <it> made from, what material is <it>, what does <it>
      consist of, what stuff is <it> built from, which material was used for <it>]
  checks: [is <it> made of <value>, is <it> <value>]
ingredients:
  nouns: [ingredients, contents, components]
  headers: [contains, made with]
  several: true
  values: [<ingredient>]
  questions: [what is in <it>, what does <it> contain, what goes into <it>, what is <it> made
      with, what is <it> made of, what's inside <it>]
  checks: [does <it> contain <value>, is there <value> in <it>, is <it> made with <value>]
allergens:
  nouns: [allergens, allergy information]
  headers: [allergy advice, may contain]
  several: true
  values: [peanuts, milk, soy, gluten, eggs, sesame, shellfish, celery, mustard, tree nuts, fish]
  questions: [what could i be allergic to in <it>, what allergies does <it> affect, what in <it>
      may cause a reaction, what should allergic people know about <it>, which allergens are in
      <it>]
  checks: [is <it> a risk for people allergic to <value>, does <it> have <value>]
flavour:
  nouns: [flavour, flavor, taste, tasting notes]
  headers: [tastes of]
  values: [<flavour>]
  questions: [what does <it> taste like, how does <it> taste, what flavour is <it>, what does
      <it> taste of, which flavor does <it> have]
  checks: [does <it> taste of <value>, is <it> <value> flavoured]
scent:
  nouns: [scent, fragrance, aroma, smell]
  headers: [notes]
  values: [lavender, rose, cedar, musk, citrus, jasmine, sandalwood, pine, vanilla]
  questions: [what does <it> smell like, how does <it> smell, what is <it> scented with, what
      odour has <it>, what does <it> smell of]
  checks: [does <it> smell of <value>]
category:
  nouns: [category, type, kind, product type, class]
  headers: [is a, is a type of, cat]
  values: [<goods>]
  questions: [what kind of thing is <it>, what sort of product is <it>, what type of item is <it>,
    how is <it> classified, which category does <it> fall under, what group does <it> go in]
  checks: [is <it> a kind of <value>, does <it> count as <value>]
genre:
  nouns: [genre, category, kind]
  headers: [genres]
  values: [<genre>]
  questions: [what genre is <it>, what kind of story is <it>, what sort of work is <it>, what
      type of story does <it> tell, how would you classify <it>]
  checks: [is <it> <value>, is <it> a <value> title]
music:
  nouns: [genre, musical style, style]
  values: [jazz, rock, pop, folk, hip hop, blues, techno, reggae, soul, metal, country, classical]
  questions: [what kind of music is <it>, what does <it> sound like, what style of music is on
      <it>, what genre is <it>, what sort of songs are on <it>]
  checks: [is <it> <value>, is <it> <value> music]
style:
  nouns: [style, movement, school]
  headers: [art style]
  values: [Gothic, Art Deco, Impressionism, Cubism, Baroque, Modernist, Bauhaus, Rococo, Minimalist]
  questions: [what style is <it>, which movement does <it> belong to, in what manner was <it>
      done, what school is <it> from, what look does <it> have]
  checks: [is <it> <value>]
beer:
  nouns: [style, beer type, type]
  values: [IPA, stout, lager, pilsner, porter, wheat beer, pale ale, saison, bock]
  questions: [what kind of beer is <it>, what sort of brew is <it>, what style is <it>, what type
      of ale is <it>, how is <it> classed]
  checks: [is <it> a <value>]
grape:
  nouns: [grape, grape variety, varietal]
  headers: [grapes, made from]
  values: [Merlot, Riesling, Pinot Noir, Chardonnay, Syrah, Malbec, Tempranillo, Sauvignon Blanc,
    Grenache]
  questions: [what grape is <it> made from, which grapes go into <it>, what variety is <it>, what
      is <it> pressed from, which vine does <it> come from]
  checks: [is <it> a <value>, is <it> made from <value>]
pairing:
  nouns: [food pairing, pairing]
  headers: [goes with, serve with]
  values: [fish, red meat, cheese, pasta, dessert, poultry, salad, curry, oysters]
  questions: [what goes well with <it>, what should i eat with <it>, what do i serve <it> with,
    which dishes suit <it>, what does <it> pair with]
  checks: [does <it> go with <value>]
cuisine:
  nouns: [cuisine, food type, kitchen]
  headers: [serves]
  values: [<demonym>, seafood, barbecue, tapas, sushi]
  questions: [what kind of food does <it> serve, what can i eat at <it>, what do they cook at
      <it>, what sort of cooking is <it>, what type of dishes does <it> offer]
  checks: [does <it> serve <value> food]
speciality:
  nouns: [speciality, specialty, highlight]
  headers: [known for, famous for]
  values: [<flavour> cake, <ingredient> soup, grilled <ingredient>]
  questions: [what is <it> known for, what is <it> famous for, what should i try at <it>, what
      does <it> do best, what does <it> specialise in]
  checks: [is <it> known for <value>]
industry:
  nouns: [industry, sector, line of business]
  headers: [field, belongs to industry]
  values: [<industry>]
  questions: [what business is <it> in, what does <it> do, which sector does <it> work in, in
      what field is <it> active, what trade is <it> in]
  checks: [is <it> in <value>, does <it> work in <value>]
products:
  nouns: [products, goods, product range]
  headers: [produces, makes, sells]
  several: true
  values: [<goods>]
  questions: [what does <it> make, what does <it> sell, what does <it> produce, what can i buy
      from <it>, what does <it> offer]
  checks: [does <it> make <value>, does <it> sell <value>]
use:
  nouns: [use, purpose, application, function]
  headers: [used for, intended use]
  values: [cutting, drilling, cleaning, sealing, measuring, polishing, heating, lifting, gluing,
    mixing, welding, cooling]
  questions: [what is <it> for, what is <it> used for, what does <it> do, why would i need <it>,
    what can i do with <it>, what job does <it> do]
  checks: [is <it> for <value>, is <it> used for <value>]
treats:
  nouns: [indication, use, condition treated]
  headers: [treats, used for, prescribed for]
  values: [headache, fever, hay fever, heartburn, insomnia, cough, high blood pressure, eczema,
    asthma, infections]
  questions: [what does <it> treat, what is <it> for, what does <it> help with, what illness is
      <it> taken for, what does <it> cure, why would i take <it>]
  checks: [does <it> treat <value>, is <it> good for <value>]
side_effects:
  nouns: [side effects, adverse effects]
  headers: [may cause, adverse reactions]
  several: true
  values: [nausea, dizziness, drowsiness, rash, dry mouth, itching, fatigue, cramps]
  questions: [what can <it> cause, what unwanted effects has <it>, how might <it> make me feel,
    what are the downsides of taking <it>, what reactions does <it> bring]
  checks: [can <it> cause <value>]
active:
  nouns: [active ingredient, active substance, drug]
  headers: [generic name]
  values: [<made>ol, <made>ine, <made>mycin, ibuprofen, paracetamol]
  questions: [what drug is in <it>, what makes <it> work, which substance does <it> contain, what
      is in <it>, what compound is <it> based on]
  checks: [does <it> contain <value>]
form:
  nouns: [form, format, presentation]
  headers: [comes as]
  values: [tablet, capsule, liquid, powder, cream, spray, gel, granules]
  questions: [what form does <it> come in, how is <it> supplied, in what form is <it>, how is
      <it> presented, what does <it> come as]
  checks: [is <it> a <value>]
hazard:
  nouns: [hazard, warning, danger, risk]
  headers: [caution, safety note]
  values: [flammable, corrosive, toxic, irritant, explosive, choking hazard, sharp edges]
  questions: [why is <it> dangerous, what should i be careful of with <it>, how can <it> hurt
      me, what is risky about <it>, what must i watch out for with <it>]
  checks: [is <it> <value>]
storage:
  nouns: [storage instructions, storage advice]
  headers: [keep, how to store]
  values: [keep refrigerated, cool dry place, keep frozen, away from sunlight, room temperature]
  questions: [how do i store <it>, how should <it> be kept, how do i keep <it> fresh, what conditions
      does <it> need, how is <it> best stored]
care:
  nouns: [care instructions, care, washing instructions]
  headers: [wash]
  values: [hand wash, dry clean only, machine wash cold, wipe with a damp cloth, wash at <3-6>0]
  questions: [how do i wash <it>, how do i clean <it>, how should i look after <it>, how is <it>
      laundered, how do i care for <it>]
packaging:
  nouns: [packaging, container, package]
  headers: [packed in]
  values: [glass bottle, tin, cardboard box, pouch, jar, blister pack, tube, paper bag]
  questions: [what does <it> come in, how is <it> packed, what is <it> wrapped in, how is <it>
      packaged, what container holds <it>]
  checks: [does <it> come in a <value>]
shape:
  nouns: [shape, outline, form factor]
  values: [round, square, oval, rectangular, hexagonal, triangular, cylindrical]
  questions: [what shape is <it>, how is <it> shaped, what form does <it> have, what outline has
      <it>, what geometry does <it> have]
  checks: [is <it> <value>]
finish:
  nouns: [finish, surface, coating]
  values: [matte, gloss, satin, brushed, polished, galvanised, lacquered]
  questions: [how is <it> finished, what is <it> coated with, what surface does <it> have, how
      shiny is <it>, how is the outside of <it> treated]
  checks: [is <it> <value>]
pattern:
  nouns: [pattern, print, motif]
  values: [striped, plain, floral, checked, polka dot, paisley, camouflage]
  questions: [what pattern is on <it>, how is <it> decorated, what motif does <it> have, how is
      <it> patterned, which print has <it>]
  checks: [is <it> <value>]
audience:
  nouns: [audience, target group]
  headers: [intended for, for, aimed at]
  values: [men, women, children, teenagers, beginners, professionals, seniors, babies]
  questions: [who is <it> for, who is <it> aimed at, who should use <it>, who is <it> meant for,
    whom does <it> suit]
  checks: [is <it> for <value>]
condition:
  nouns: [condition, state, status]
  values: [new, used, refurbished, damaged, like new, worn, under repair]
  questions: [what state is <it> in, how worn is <it>, what condition is <it> in, how well kept
      is <it>, how is <it> holding up]
  checks: [is <it> <value>]
language:
  nouns: [language]
  headers: [lang, written in, spoken language]
  values: [English, French, German, Spanish, Japanese, Italian, Russian, Arabic, Hindi, Korean]
  questions: [what language is <it> in, in which tongue is <it>, what do they speak in <it>, which
      language does <it> use, what language do i need for <it>]
  checks: [is <it> in <value>]
topic:
  nouns: [subject, topic, theme]
  headers: [about]
  values: [war, friendship, cooking, astronomy, economics, travel, gardening, revenge, politics,
    statistics, history]
  questions: [what is <it> about, what does <it> cover, what does <it> deal with, what does <it>
      focus on, what do i learn about from <it>]
  checks: [is <it> about <value>]
series:
  nouns: [series, collection, product line, franchise]
  headers: [part of]
  values: [<Adjective> <Noun>, <Made> Saga, <Made>]
  questions: [what series is <it> part of, which collection is <it> from, what line does <it>
      belong to, which family of titles is <it> in, which set includes <it>]
  checks: [is <it> part of <value>]
award:
  nouns: [award, prize, honours]
  headers: [won, awards]
  values: [<surname> Prize, Golden <Noun>, <city> Medal]
  questions: [what did <it> win, what prize did <it> get, how was <it> honoured, which award went
      to <it>, what has <it> been awarded]
  checks: [did <it> win the <value>]
binding:
  nouns: [binding, format, edition]
  headers: [cover]
  values: [hardcover, paperback, ebook, spiral, leather bound]
  questions: [how is <it> bound, what format is <it> in, what kind of cover has <it>, which edition
      is <it>, in what form was <it> issued]
  checks: [is <it> <value>]
medium:
  nouns: [medium, technique]
  headers: [painted with]
  values: [oil on canvas, watercolour, acrylic, charcoal, tempera, pastel, ink on paper]
  questions: [what was <it> painted with, what technique was used for <it>, how was <it> made,
    what kind of paint is <it> in, in which medium is <it>]
  checks: [is <it> in <value>]
platform:
  nouns: [platform, operating system, system]
  headers: [runs on, os]
  several: true
  values: [Windows, Linux, Android, iOS, macOS, PlayStation, Xbox, Switch]
  questions: [what does <it> run on, which systems support <it>, what os does <it> use, on what
      can i use <it>, which devices run <it>]
  checks: [does <it> run on <value>]
licence:
  nouns: [licence, license, licence terms]
  values: [MIT, GPL, Apache-2.0, proprietary, BSD, freeware]
  questions: [how is <it> licensed, under what terms can i use <it>, what license covers <it>,
    what are the legal terms of <it>, under which licence is <it> released]
  checks: [is <it> licensed under <value>]
connector:
  nouns: [connectivity, interfaces, connections]
  headers: [ports]
  several: true
  values: [USB-C, HDMI, Bluetooth, Wi-Fi, Ethernet, NFC, DisplayPort]
  questions: [how does <it> connect, what can i plug into <it>, what sockets does <it> have, how
      do i hook <it> up, which ports are on <it>]
  checks: [does <it> have <value>]
processor:
  nouns: [processor, cpu, chip]
  headers: [chipset]
  values: [<Made> <L><2-99>, <Noun> <100-999>]
  questions: [what chip is in <it>, which cpu does <it> use, what silicon drives <it>, what processor
      has <it>, what does <it> compute with]
  checks: [does <it> use the <value>]
compatible:
  nouns: [compatibility]
  headers: [fits, compatible with, works with]
  values: [<Made> <code>, <company> models]
  questions: [what does <it> fit, what does <it> work with, what can i use <it> with, which machines
      take <it>, what is <it> compatible with]
  checks: [does <it> fit <value>]
fuel:
  nouns: [fuel, power source, energy source]
  headers: [runs on, powered by, fuel type]
  values: [petrol, diesel, electricity, gas, hydrogen, batteries, solar power, steam]
  questions: [what does <it> run on, what powers <it>, what do i fill <it> with, how is <it> powered,
    what fuel does <it> take]
  checks: [does <it> run on <value>]
engine:
  nouns: [engine, motor]
  headers: [powertrain]
  values: [<1.0-6.0> litre V<6-8>, <1.0-3.0> turbo, <50-1200> cc twin]
  questions: [what is under the hood of <it>, what engine does <it> have, what drives <it>, which
      motor is in <it>, what is under the bonnet of <it>]
  checks: [does <it> have a <value>]
gearbox:
  nouns: [transmission, gearbox]
  headers: [gears]
  values: [manual, automatic, CVT, <5-9>-speed]
  questions: [how does <it> change gear, what gearbox has <it>, how does <it> shift, what kind
      of gears does <it> have, which transmission is in <it>]
  checks: [is <it> <value>]
diet:
  nouns: [diet, food]
  headers: [eats, feeds on]
  values: [insects, fish, grass, seeds, fruit, leaves, small mammals, plankton, nectar]
  questions: [what does <it> eat, what do i feed <it>, what does <it> live on, what does <it>
      feed on, what is <it> fed]
  checks: [does <it> eat <value>]
family:
  nouns: [family, group, taxonomic family]
  values: [<Made>idae, <Made>aceae]
  questions: [what family is <it> in, what is <it> related to, which group does <it> belong to,
    how is <it> classified, what are the relatives of <it>]
  checks: [is <it> in the <value> family]
light:
  nouns: [light needs, sunlight, exposure]
  headers: [light, sun]
  values: [full sun, partial shade, deep shade, bright indirect light]
  questions: [how much sun does <it> need, how bright a spot does <it> want, what light does <it>
      like, how sunny should it be for <it>, where should i place <it>]
  checks: [does <it> like <value>]
watering:
  nouns: [watering, water needs]
  headers: [water]
  values: [daily, weekly, twice a week, monthly, every <2-9> days]
  questions: [how often do i water <it>, how much water does <it> need, how thirsty is <it>, when
      should <it> be watered, how moist should i keep <it>]
  checks: [is <it> watered <value>]
soil:
  nouns: [soil, soil type]
  headers: [grows in]
  values: [clay, sand, loam, peat, chalk, compost]
  questions: [what does <it> grow in, what earth does <it> like, what do i plant <it> in, which
      ground suits <it>, what soil is best for <it>]
  checks: [does <it> grow in <value>]
sport:
  nouns: [sport, discipline, game]
  headers: [plays]
  values: [football, basketball, hockey, rugby, cricket, tennis, baseball, volleyball, cycling]
  questions: [what does <it> play, which sport does <it> do, what game is <it> known for, in what
      sport does <it> compete, what kind of athletics is <it> in]
  checks: [does <it> play <value>]
league:
  nouns: [league, division, competition]
  headers: [plays in]
  values: [<Made> League, Division <1-4>, <region> Conference]
  questions: [what league is <it> in, which division does <it> play in, at what level does <it>
      compete, in which competition is <it>, what tier is <it> in]
  checks: [does <it> play in <value>]
team:
  nouns: [team, club, employer]
  headers: [plays for, works for]
  values: [<city> <Noun>s, <Made> United, <company>]
  questions: [who does <it> play for, which club is <it> with, who does <it> work for, what side
      is <it> on, who employs <it>]
  checks: [is <it> with <value>]
job:
  nouns: [occupation, job, profession, role, position]
  headers: [works as, job title]
  values: [engineer, nurse, goalkeeper, lawyer, painter, accountant, pilot, striker, chemist,
    singer]
  questions: [what does <it> do, what does <it> work as, what does <it> do for a living, what
      position does <it> hold, how does <it> earn a living]
  checks: [is <it> a <value>]
department:
  nouns: [department, unit, faculty]
  headers: [dept]
  values: [Sales, Finance, Physics, Logistics, Marketing, Research, Humanities, Legal]
  questions: [which department is <it> in, what part of the organisation has <it>, which unit
      does <it> belong to, what section is <it> under, which division handles <it>]
  checks: [is <it> in <value>]
level:
  nouns: [difficulty, level, skill level]
  values: [easy, moderate, hard, beginner, advanced, expert]
  questions: [how hard is <it>, how difficult is <it>, how challenging is <it>, what level is
      <it>, how easy is <it>]
  checks: [is <it> <value>]
requires:
  nouns: [prerequisite, requirements]
  headers: [requires, needs]
  values: [<Noun> <101-300>, basic algebra, a permit, an interview]
  questions: [what do i need before <it>, what does <it> require, what must i have for <it>, what
      comes before <it>, what is needed for <it>]
  checks: [does <it> require <value>]
amenities:
  nouns: [amenities, facilities, features]
  headers: [offers, extras]
  several: true
  values: [pool, sauna, gym, garden, bar, spa, terrace, laundry, playground]
  questions: [what does <it> offer, what can guests use at <it>, what extras come with <it>, what
      is there to use at <it>, which facilities has <it>]
  checks: [does <it> have a <value>]
payment:
  nouns: [payment methods, payment options]
  headers: [accepts]
  several: true
  values: [cash, credit card, cheque, bank transfer, vouchers, mobile pay]
  questions: [how can i pay at <it>, what does <it> accept, which ways to pay does <it> take,
    how do i settle the bill at <it>, what can i pay with at <it>]
  checks: [does <it> accept <value>]
certification:
  nouns: [certification, standard, approval]
  headers: [certified]
  values: [ISO <9000-9100>, CE, Fairtrade, UL, FSC, Energy Star]
  questions: [how is <it> certified, which standard does <it> meet, what approval has <it>, what
      seal does <it> carry, what norm does <it> comply with]
  checks: [is <it> <value> certified]
roast:
  nouns: [roast, roast level]
  values: [light, medium, dark, espresso, French]
  questions: [how is <it> roasted, how dark is <it>, what roast is <it>, how long were the beans
      of <it> roasted, how toasted is <it>]
  checks: [is <it> a <value> roast]
milk:
  nouns: [milk, milk type, animal]
  headers: [made from]
  values: [cow, goat, sheep, buffalo]
  questions: [what milk is <it> made from, which animal does <it> come from, whose milk goes into
      <it>, what kind of milk is in <it>, from what animal is <it>]
  checks: [is <it> made from <value> milk]
texture:
  nouns: [texture, consistency, feel]
  values: [soft, firm, crumbly, creamy, crunchy, smooth, chewy]
  questions: [how does <it> feel, how firm is <it>, what is <it> like to bite, what consistency
      has <it>, how soft is <it>]
  checks: [is <it> <value>]
