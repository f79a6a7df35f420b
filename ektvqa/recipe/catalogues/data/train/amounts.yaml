# Model-written. Columns: amounts. The fields are those of concepts.Concept.
price:
  nouns: [price, cost, retail price, list price]
  headers: [rrp, msrp, unit price, sells for]
  values: [<price>]
  questions: [how much is <it>, how much does <it> cost, what does <it> cost, how expensive is
      <it>, what do i pay for <it>, what does <it> sell for, how much for <it>, how much do they
      charge for <it>]
  checks: [does <it> cost <value>, is <it> priced at <value>]
discount:
  nouns: [discount, reduction, saving]
  headers: [markdown]
  values: [<5-70>%]
  questions: [how much is taken off <it>, how much do i save on <it>, by how much is <it> reduced,
    what is the deal on <it>, how much cheaper is <it> now]
  checks: [is <it> reduced by <value>]
fee:
  nouns: [fee, admission, ticket price, entry fee]
  headers: [charge]
  values: [<price>]
  questions: [how much is a ticket for <it>, what does it cost to get into <it>, how much do i
      pay for <it>, how much is <it>, what do they charge for <it>]
  checks: [does <it> cost <value>]
rent:
  nouns: [rent, rate, rental price]
  headers: [per night, nightly rate]
  values: [<price>]
  questions: [how much is it to stay at <it>, what does <it> cost to rent, how expensive is <it>,
    what do they charge at <it>, how much is <it>]
  checks: [does <it> cost <value>]
revenue:
  nouns: [revenue, turnover, sales, earnings]
  headers: [annual income]
  values: [<sign><2-900> million, <sign><1.1-90.0> billion]
  questions: [how much does <it> earn, how much money does <it> make, what does <it> bring in,
    how much did <it> gross, how big are the takings of <it>]
  checks: [did <it> earn <value>]
budget:
  nouns: [budget, production cost]
  headers: [spent]
  values: [<sign><2-300> million]
  questions: [how much did <it> cost to make, how much was spent on <it>, how expensive was <it>
      to produce, what was invested in <it>, how much money went into <it>]
  checks: [did <it> cost <value>]
weight:
  nouns: [weight, mass, net weight]
  headers: [wt, weighs, net wt]
  values: [<5-990> g, <0.5-90.0> kg, <2-200> lb, <2-64> oz]
  questions: [how heavy is <it>, how much does <it> weigh, what does <it> weigh, how light is
      <it>, how many grams is <it>, how many kilos does <it> weigh]
  checks: [does <it> weigh <value>]
height:
  nouns: [height]
  headers: [ht, tall, stands]
  values: [<10-250> cm, <2-400> m, <3-900> ft]
  questions: [how tall is <it>, how high is <it>, how high does <it> reach, how tall does <it>
      get, how far up does <it> go]
  checks: [is <it> <value> tall, is <it> <value> high]
length:
  nouns: [length, overall length]
  headers: [len, long]
  values: [<5-900> mm, <10-300> cm, <2-350> m]
  questions: [how long is <it>, how far is <it> from end to end, how many metres long is <it>,
    what does <it> measure lengthwise, how short is <it>]
  checks: [is <it> <value> long]
width:
  nouns: [width, breadth]
  headers: [wide, w]
  values: [<5-900> mm, <10-300> cm, <2-60> in]
  questions: [how wide is <it>, how broad is <it>, how narrow is <it>, what does <it> measure
      from side to side, how much room does <it> need sideways]
  checks: [is <it> <value> wide]
depth:
  nouns: [depth, maximum depth]
  headers: [deep]
  values: [<10-120> cm, <2-600> m]
  questions: [how deep is <it>, how far down does <it> go, how shallow is <it>, how deep does
      <it> get, how far is the bottom of <it>]
  checks: [is <it> <value> deep]
thickness:
  nouns: [thickness, gauge]
  headers: [thick]
  values: [<0.5-40.0> mm]
  questions: [how thick is <it>, how thin is <it>, how slim is <it>, what gauge is <it>, how many
      millimetres thick is <it>]
  checks: [is <it> <value> thick]
diameter:
  nouns: [diameter, bore]
  headers: [dia]
  values: [<2-120> mm, <1-30> in]
  questions: [how big across is <it>, how wide across is <it>, what does <it> measure across,
    how large is the circle of <it>, what hole does <it> need]
  checks: [is <it> <value> across]
dimensions:
  nouns: [dimensions, measurements, size]
  headers: [dims]
  values: [<5-200> x <5-200> cm, <5-90>x<5-90>x<5-90> mm]
  questions: [how big is <it>, how large is <it>, what does <it> measure, what size is <it>, how
      much space does <it> take]
  checks: [does <it> measure <value>]
size:
  nouns: [size, fit]
  headers: [sz]
  values: [small, medium, large, XL, XS, XXL, <34-48>]
  questions: [what size is <it>, how big is <it>, which size does <it> come in, how large is <it>,
    what size do we have <it> in]
  checks: [is <it> size <value>]
volume:
  nouns: [volume, capacity, net contents]
  headers: [vol, holds]
  values: [<20-990> ml, <0.5-60.0> l, <4-40> fl oz]
  questions: [how much does <it> hold, how much is in <it>, how many litres is <it>, how much
      liquid fits in <it>, how many millilitres are in <it>]
  checks: [does <it> hold <value>]
seats:
  nouns: [capacity, seating, number of seats]
  headers: [seats, passengers]
  values: [<2-9>, <20-900>, <1000-80000>]
  questions: [how many people fit in <it>, how many can <it> seat, how many people does <it> hold,
    how many can sit in <it>, how many persons can <it> take]
  checks: [does <it> seat <value>]
area:
  nouns: [area, floor space, surface]
  headers: [sq m]
  values: [<20-900> m2, <2-900> hectares]
  questions: [how big is <it>, how large is <it>, how much ground does <it> cover, how spacious
      is <it>, how many square metres is <it>]
  checks: [does <it> cover <value>]
speed:
  nouns: [top speed, speed, maximum speed]
  headers: [max speed, velocity]
  values: [<15-340> km/h, <10-200> mph]
  questions: [how fast is <it>, how fast can <it> go, how quick is <it>, how quickly does <it>
      move, what can <it> do flat out]
  checks: [can <it> reach <value>]
power:
  nouns: [power, output, wattage, horsepower]
  headers: [pwr, rated power]
  values: [<5-2400> W, <40-700> hp, <2-400> kW]
  questions: [how powerful is <it>, how many watts is <it>, how strong is the motor of <it>, how
      much power does <it> have, how much does <it> put out]
  checks: [does <it> have <value>]
voltage:
  nouns: [voltage, supply voltage]
  headers: [volts]
  values: [<3-400> V]
  questions: [how many volts does <it> need, what mains supply does <it> take, at how many volts
      does <it> run, what voltage is <it> rated for, how many volts is <it>]
  checks: [does <it> run on <value>]
range:
  nouns: [range, reach]
  headers: [max distance]
  values: [<40-9000> km, <30-900> miles]
  questions: [how far can <it> go, how far does <it> travel, what distance can <it> cover, how
      many miles does <it> manage, how far will <it> get without stopping]
  checks: [can <it> go <value>]
consumption:
  nouns: [fuel consumption, fuel economy, consumption]
  headers: [mpg]
  values: [<3.0-15.0> l/100km, <15-70> mpg]
  questions: [how much fuel does <it> use, how thirsty is <it>, how economical is <it>, how much
      petrol does <it> burn, how efficient is <it>]
  checks: [does <it> use <value>]
load:
  nouns: [maximum load, payload, load limit]
  headers: [max load, carries]
  values: [<20-9000> kg]
  questions: [how much can <it> carry, how much can <it> lift, what can <it> bear, how much can
      i put on <it>, how heavy a load does <it> take]
  checks: [can <it> carry <value>]
temperature:
  nouns: [temperature, storage temperature]
  headers: [temp, keep at]
  values: [<2-25> °C, <35-75> °F]
  questions: [how cold should <it> be, how warm may <it> get, at how many degrees do i keep <it>,
    how cool must <it> stay, how chilled should <it> be]
  checks: [is <it> kept at <value>]
melting:
  nouns: [melting point]
  headers: [melts at, mp]
  values: [<20-1900> °C]
  questions: [when does <it> melt, at what temperature does <it> melt, how hot before <it> turns
      liquid, at what heat does <it> liquefy, how many degrees to melt <it>]
  checks: [does <it> melt at <value>]
boiling:
  nouns: [boiling point]
  headers: [boils at, bp]
  values: [<30-2900> °C]
  questions: [when does <it> boil, at what temperature does <it> boil, how hot before <it> turns
      to gas, at what heat does <it> evaporate, how many degrees to boil <it>]
  checks: [does <it> boil at <value>]
alcohol:
  nouns: [alcohol content, strength, abv, alcohol]
  headers: [alc, alcohol by volume]
  values: [<3.0-48.0>%]
  questions: [how strong is <it>, how much alcohol is in <it>, what percent is <it>, how alcoholic
      is <it>, how boozy is <it>]
  checks: [is <it> <value> alcohol]
calories:
  nouns: [calories, energy, calorie count]
  headers: [kcal]
  values: [<20-900> kcal, <20-900>]
  questions: [how many calories are in <it>, how fattening is <it>, how much energy does <it>
      give, how calorific is <it>, how many kcal does <it> have]
  checks: [does <it> have <value> calories]
sugar:
  nouns: [sugar, sugar content]
  headers: [sugars]
  values: [<0-70> g]
  questions: [how much sugar is in <it>, how sugary is <it>, how sweet is <it>, how many grams
      of sugar does <it> have, how much sugar does <it> contain]
  checks: [does <it> have <value> of sugar]
protein:
  nouns: [protein, protein content]
  values: [<0-40> g]
  questions: [how much protein is in <it>, how rich in protein is <it>, how many grams of protein
      does <it> have, how much protein do i get from <it>, what protein does <it> give]
  checks: [does <it> have <value> of protein]
fat:
  nouns: [fat, fat content]
  headers: [total fat]
  values: [<0-60> g, <1-60>%]
  questions: [how much fat is in <it>, how fatty is <it>, how lean is <it>, how greasy is <it>,
    how many grams of fat does <it> have]
  checks: [does <it> have <value> fat]
caffeine:
  nouns: [caffeine, caffeine content]
  values: [<5-300> mg]
  questions: [how much caffeine is in <it>, how caffeinated is <it>, how stimulating is <it>,
    how much of a kick does <it> have, how much caffeine does <it> contain]
  checks: [does <it> have <value> of caffeine]
dose:
  nouns: [dose, dosage, recommended dose]
  headers: [directions]
  values: [<5-900> mg, <1-3> tablets daily, <2-20> ml twice a day]
  questions: [how much of <it> should i take, how do i take <it>, how many of <it> a day, how
      much of <it> is safe, how often do i take <it>]
  checks: [should i take <value> of <it>]
stock:
  nouns: [stock, quantity, inventory, stock level]
  headers: [qty, on hand, units left]
  values: [<0-900>]
  questions: [how many of <it> are left, how many of <it> do we have, how many units of <it> remain,
    how much of <it> is in stock, how many of <it> are available]
  checks: [are there <value> of <it> left]
pack:
  nouns: [pack size, piece count]
  headers: [pieces, per box, count]
  values: [<2-500>]
  questions: [how many come in a pack of <it>, how many pieces are in <it>, how many are in a
      box of <it>, how many parts does <it> have, how many do i get in <it>]
  checks: [does <it> have <value> pieces]
pages:
  nouns: [page count, number of pages, length]
  headers: [pages, pp]
  values: [<40-1200>]
  questions: [how many pages does <it> have, how long is <it>, how thick is <it>, how many pages
      long is <it>, how much is there to read in <it>]
  checks: [does <it> have <value> pages]
tracks:
  nouns: [track count, number of songs]
  headers: [tracks]
  values: [<4-24>]
  questions: [how many songs are on <it>, how many tracks does <it> have, how many tunes does
      <it> hold, how many pieces are on <it>, how many numbers are recorded on <it>]
  checks: [does <it> have <value> songs]
episodes:
  nouns: [episode count, number of episodes]
  headers: [episodes]
  values: [<4-200>]
  questions: [how many episodes does <it> have, how many parts are there to <it>, for how many
      episodes did <it> run, how many instalments has <it>, how many shows of <it> were made]
  checks: [does <it> have <value> episodes]
employees:
  nouns: [employees, staff, headcount, workforce]
  headers: [staff count]
  values: [<5-900>, <1000-90000>]
  questions: [how many people work at <it>, how many does <it> employ, how many workers does <it>
      have, how big is the team at <it>, how many work for <it>]
  checks: [does <it> employ <value> people]
branches:
  nouns: [branches, number of stores, outlets]
  headers: [locations]
  values: [<2-4000>]
  questions: [how many shops does <it> have, how many branches has <it>, in how many places does
      <it> trade, how many stores does <it> run, how many sites does <it> have]
  checks: [does <it> have <value> shops]
rooms:
  nouns: [rooms, number of rooms, bedrooms]
  headers: [beds]
  values: [<2-400>]
  questions: [how many rooms does <it> have, how many bedrooms are in <it>, how many beds has
      <it>, how many rooms are there at <it>, how many suites does <it> offer]
  checks: [does <it> have <value> rooms]
floors:
  nouns: [floors, storeys, levels]
  headers: [floor count]
  values: [<2-110>]
  questions: [how many floors does <it> have, how many storeys is <it>, how many levels are in
      <it>, how many stories high is <it>, how many decks has <it>]
  checks: [does <it> have <value> floors]
population:
  nouns: [population, inhabitants]
  headers: [pop, residents]
  values: [<900-900000>]
  questions: [how many people live in <it>, how populous is <it>, how many residents has <it>,
    how many call <it> home, how many citizens does <it> have]
  checks: [do <value> people live in <it>]
players:
  nouns: [players, number of players]
  headers: [player count]
  values: [<1-2>-<3-8>, <2-8>]
  questions: [how many can play <it>, how many people is <it> for, how many do you need for <it>,
    how many friends can join <it>, for how many players is <it>]
  checks: [is <it> for <value> players]
titles:
  nouns: [titles, championships, trophies]
  headers: [wins]
  values: [<0-35>]
  questions: [how many titles has <it> won, how often did <it> win, how many cups does <it> have,
    how many times was <it> champion, how successful is <it>]
  checks: [has <it> won <value> titles]
rating:
  nouns: [rating, score, review score, stars]
  headers: [avg rating]
  values: [<1.0-5.0>, <1-5> stars, <1-10>/10]
  questions: [how good is <it>, how is <it> rated, how many stars does <it> have, what do reviewers
      give <it>, how well reviewed is <it>]
  checks: [is <it> rated <value>]
age:
  nouns: [age rating, minimum age, recommended age]
  headers: [ages, suitable from]
  values: [<2-18>+, <3-18> and up]
  questions: [what age is <it> for, how old must you be for <it>, from what age is <it> suitable,
    what ages does <it> suit, how old should a child be for <it>]
  checks: [is <it> for ages <value>]
memory:
  nouns: [storage, memory, storage capacity]
  headers: [ram, disk]
  values: [<2-512> GB, <1-8> TB]
  questions: [how much can <it> store, how many gigabytes does <it> have, how much memory is in
      <it>, how much space for files has <it>, how much data fits on <it>]
  checks: [does <it> have <value>]
screen:
  nouns: [screen size, display, screen]
  headers: [diagonal]
  values: [<4.0-75.0> in]
  questions: [how big is the screen of <it>, how many inches is <it>, how large is the display
      on <it>, what size of panel has <it>, what screen does <it> have]
  checks: [does <it> have a <value> screen]
resolution:
  nouns: [resolution, megapixels]
  headers: [sensor]
  values: [<2-108> MP, 1080p, 4K, 720p]
  questions: [how sharp is <it>, how many pixels does <it> have, how detailed are pictures on
      <it>, how many megapixels is <it>, what picture quality does <it> give]
  checks: [is <it> <value>]
noise:
  nouns: [noise level, loudness, noise]
  headers: [sound level]
  values: [<25-110> dB]
  questions: [how loud is <it>, how noisy is <it>, how quiet is <it>, how many decibels does <it>
      make, how much noise does <it> make]
  checks: [is <it> as loud as <value>]
pressure:
  nouns: [pressure, maximum pressure]
  headers: [max pressure]
  values: [<2-300> bar, <20-3000> psi]
  questions: [how much pressure can <it> take, how hard can i pump <it>, to what should i inflate
      <it>, how many bar is <it> rated for, how many psi does <it> handle]
  checks: [can <it> take <value>]
credits:
  nouns: [credits, credit points]
  headers: [ects]
  values: [<2-30>]
  questions: [how many credits is <it> worth, how many points do i get for <it>, how much does
      <it> count, what do i earn for passing <it>, how many units does <it> give]
  checks: [is <it> worth <value> credits]
