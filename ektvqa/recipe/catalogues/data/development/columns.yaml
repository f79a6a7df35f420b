# Model-written. Columns that training never sees. The fields are those of concepts.Concept.
tuning:
  nouns: [tuning, pitch]
  headers: [tuned to]
  values: [E flat, B flat, open G, C major, drop D]
  questions: [how is <it> tuned, what key is <it> in, what note is <it> pitched at, which tuning
      does <it> use, to what do i tune <it>]
  checks: [is <it> tuned to <value>, is <it> in the key of <value>]
strings:
  nouns: [string count, number of strings]
  headers: [strings]
  values: [<4-47>]
  questions: [how many strings does <it> have, how many strings are on <it>, with how many strings
      is <it> strung, how many strings do i need for <it>, how many wires do i pluck on <it>]
  checks: [does <it> have <value> strings]
luthier:
  nouns: [luthier, craftsman]
  headers: [crafted by]
  values: [<person>]
  questions: [who crafted <it>, who carved <it>, which artisan handmade <it>, whose workshop is
      <it> from, who was <it> crafted by]
  checks: [was <it> crafted by <value>]
tonewood:
  nouns: [tonewood, timber]
  headers: [wood]
  values: [spruce, maple, rosewood, mahogany, ebony, koa]
  questions: [what wood is <it>, which tree does <it> come from, what timber was used in <it>,
    what kind of wood is <it> carved from, which wood gives <it> its sound]
  checks: [is <it> carved from <value>]
former_player:
  nouns: [former player]
  headers: [once played by]
  values: [<person>]
  questions: [who used to play <it>, which musician played <it>, who performed on <it>, who was
      <it> played by, who once gave concerts on <it>]
  checks: [did <value> play <it>]
summit:
  nouns: [elevation, altitude]
  headers: [metres above sea level]
  values: [<900-8800> m]
  questions: [how far above the sea is <it>, at what altitude is the top of <it>, how lofty is
      <it>, how high up is the summit of <it>, to what elevation does <it> rise]
  checks: [does <it> rise to <value>]
climber:
  nouns: [first climber]
  headers: [first climbed by]
  values: [<person>]
  questions: [who first climbed <it>, who reached the top of <it> first, who conquered <it>, who
      was first up <it>, which mountaineer scaled <it> first]
  checks: [did <value> climb <it> first]
eruption:
  nouns: [last eruption]
  headers: [erupted]
  values: [<year>]
  questions: [when did <it> last erupt, when did <it> last blow, in what year was <it> last active,
    when did lava last flow from <it>, when was the latest outburst of <it>]
  checks: [did <it> erupt in <value>]
rock:
  nouns: [rock type, geology]
  headers: [bedrock]
  values: [granite, basalt, limestone, sandstone, gneiss, andesite]
  questions: [what rock is <it>, what stone forms <it>, which kind of rock makes up <it>, what
      is <it> geologically, what stone would i find on <it>]
  checks: [is <it> formed of <value>]
massif:
  nouns: [mountain chain, massif]
  values: [<Made> Alps, Sierra <Made>, <Made> Highlands]
  questions: [which mountains is <it> part of, what chain does <it> belong to, among which mountains
      does <it> stand, in what massif is <it>, which ridge includes <it>]
  checks: [is <it> in the <value>]
denomination:
  nouns: [denomination, face value]
  values: [<2-90> cents, <2-50> pence, <2-100> francs]
  questions: [what was <it> worth when issued, what value is <it> marked with, how much could
      you spend <it> for, what denomination is <it>, what is <it> nominally worth]
  checks: [is <it> marked <value>]
mint:
  nouns: [mint, minting place]
  headers: [struck at, minted in]
  values: [<city>]
  questions: [where was <it> minted, where was <it> struck, which city coined <it>, at what mint
      was <it> produced, in which town was <it> stamped]
  checks: [was <it> struck in <value>]
mintage:
  nouns: [mintage, number struck]
  headers: [copies issued]
  values: [<5000-900000>]
  questions: [how many of <it> were struck, how many of <it> exist, how rare is <it>, how many
      copies of <it> were minted, in what numbers was <it> issued]
  checks: [were <value> of <it> struck]
engraver:
  nouns: [engraver]
  headers: [engraved by]
  values: [<person>]
  questions: [who engraved <it>, who cut the die for <it>, whose engraving is on <it>, who etched
      <it>, who was <it> engraved by]
  checks: [did <value> engrave <it>]
portrait:
  nouns: [portrait, effigy]
  headers: [depicts]
  values: [King <first>, Queen <first>, General <surname>]
  questions: [whose face is on <it>, who is pictured on <it>, whose head does <it> bear, which
      ruler appears on <it>, who does <it> depict]
  checks: [does <it> depict <value>]
deductible:
  nouns: [deductible, excess]
  values: [<price>]
  questions: [how much do i pay myself under <it>, what excess applies to <it>, what comes out
      of my pocket with <it>, how much is deducted from a claim on <it>, what is my own share
      under <it>]
  checks: [does <it> have an excess of <value>]
insurer:
  nouns: [insurer, underwriter]
  headers: [underwritten by]
  values: [<company>]
  questions: [who underwrites <it>, which company insures <it>, who pays claims on <it>, who carries
      the risk of <it>, who is <it> underwritten by]
  checks: [is <it> underwritten by <value>]
renewal:
  nouns: [renewal date]
  headers: [renews on]
  values: [<soon>]
  questions: [when does <it> renew, when must i extend <it>, on what day does <it> roll over,
    when is <it> up for renewal, by when should <it> be renewed]
  checks: [does <it> renew on <value>]
perils:
  nouns: [coverage, insured risks]
  headers: [protects against]
  several: true
  values: [fire, theft, flood, storm, vandalism, hail, accidents]
  questions: [what does <it> protect against, what does <it> insure against, which losses does
      <it> pay for, what can i claim for under <it>, what damage is covered by <it>]
  checks: [does <it> protect against <value>]
beneficiary:
  nouns: [beneficiary, payee]
  headers: [payable to]
  values: [<person>]
  questions: [who gets the money from <it>, who benefits from <it>, to whom does <it> pay out,
    who receives the payout of <it>, who inherits under <it>]
  checks: [does <it> pay out to <value>]
sire:
  nouns: [sire, father]
  headers: [sired by]
  values: [<Adjective> <Noun>]
  questions: [who fathered <it>, which stallion sired <it>, who is the dad of <it>, whose foal
      is <it>, what horse is <it> descended from]
  checks: [was <it> sired by <value>]
jockey:
  nouns: [jockey, rider]
  headers: [ridden by]
  values: [<person>]
  questions: [who rides <it>, who is in the saddle on <it>, who races <it>, who is <it> ridden
      by, who will mount <it>]
  checks: [does <value> ride <it>]
breed:
  nouns: [breed, bloodline]
  values: [Arabian, Thoroughbred, Mustang, Friesian, Appaloosa, Shire]
  questions: [what breed is <it>, what kind of horse is <it>, of what stock is <it>, which breed
      does <it> belong to, what pedigree has <it>]
  checks: [is <it> of the <value> breed, is <it> a <value> horse]
odds:
  nouns: [odds, betting odds]
  values: [<2-50> to 1]
  questions: [how likely is <it> to win, what are the chances of <it>, what do bookmakers give
      <it>, what would a bet on <it> pay, at what odds does <it> run]
  checks: [does <it> run at <value>]
temperament:
  nouns: [temperament, personality, disposition]
  values: [calm, nervous, playful, stubborn, gentle, fiery]
  questions: [how does <it> behave, what is <it> like to handle, what character does <it> have,
    how good-natured is <it>, what temper has <it>]
  checks: [is <it> <value> by nature, is <it> a <value> horse to handle]
glass:
  nouns: [glassware, serving glass]
  headers: [served in]
  values: [highball, coupe, tumbler, flute, copper mug]
  questions: [what is <it> served in, which glass do i use for <it>, what do i pour <it> into,
    what do you drink <it> from, in what glass does <it> go]
  checks: [is <it> served in a <value>]
garnish:
  nouns: [garnish, topping]
  headers: [garnished with]
  values: [lime wedge, olive, mint sprig, cherry, orange peel]
  questions: [what goes on top of <it>, what is <it> garnished with, what do i top <it> with,
    what decorates <it>, what do i put on the rim of <it>]
  checks: [is <it> topped with <value>]
spirit:
  nouns: [base spirit, liquor]
  values: [gin, rum, vodka, tequila, bourbon, brandy]
  questions: [which spirit is <it> based on, what liquor goes in <it>, what booze is in <it>,
    which bottle do i need for <it>, what is the main spirit of <it>]
  checks: [is <it> based on <value>]
mixing:
  nouns: [mixing method, method]
  values: [shaken, stirred, blended, layered, muddled]
  questions: [how is <it> mixed, how do i mix <it>, how does a bartender make <it>, in what way
      is <it> combined, what do i do to blend <it>]
  checks: [should <it> be <value>]
bartender:
  nouns: [bartender, mixologist]
  headers: [first mixed by]
  values: [<person>]
  questions: [who first mixed <it>, which barman devised <it>, who concocted <it>, who dreamt
      <it> up, whose recipe is <it>]
  checks: [did <value> devise <it>]
sparkling:
  headers: [fizzy, carbonated, sparkling]
  checks: [is <it> fizzy, does <it> have bubbles, is <it> carbonated, is <it> sparkling, does
      <it> fizz]
