# Model-written. Columns that training never sees. The fields are those of concepts.Concept.
orbit:
  nouns: [orbital period, orbit time]
  values: [<90-900> minutes, <2-400> days]
  questions: [how long does <it> take to go round, how long is one orbit of <it>, in what time
      does <it> circle the earth, how often does <it> come around, how long is a lap for <it>]
  checks: [does <it> orbit in <value>]
rocket:
  nouns: [launch vehicle, rocket]
  headers: [carried by]
  values: [<Made> <2-9>, <Noun> Heavy]
  questions: [what rocket carried <it>, what took <it> into space, which launcher lifted <it>,
    on what did <it> fly up, what put <it> in orbit]
  checks: [was <it> carried by <value>]
spaceport:
  nouns: [launch site, spaceport]
  headers: [launched from]
  values: [Cape <Made>, <city> Space Centre]
  questions: [where was <it> launched, where did <it> lift off, from which pad did <it> fly, where
      did <it> blast off from, from what site did <it> go up]
  checks: [did <it> lift off from <value>]
agency:
  nouns: [space agency, agency]
  values: [<L><L>SA, <demonym> Space Office]
  questions: [which agency flies <it>, who controls <it> from the ground, what organisation sent
      <it> up, whose mission is <it>, which agency is responsible for <it>]
  checks: [is <it> flown by <value>]
observes:
  nouns: [observation target]
  headers: [observes, monitors]
  values: [sea ice, the sun, weather, forest fires, distant galaxies, crops]
  questions: [what does <it> observe, what does <it> watch, what is <it> looking at, what does
      <it> study, what does <it> keep an eye on]
  checks: [does <it> observe <value>]
hardness:
  nouns: [hardness, mohs hardness]
  headers: [mohs]
  values: [<1.0-9.9>]
  questions: [how scratch resistant is <it>, where is <it> on the mohs scale, how tough is <it>,
    how easily is <it> scratched, what hardness has <it>]
  checks: [does <it> have a hardness of <value>]
carats:
  nouns: [carats, carat weight]
  headers: [ct]
  values: [<0.3-90.0> ct]
  questions: [how many carats is <it>, what carat is <it>, how many carats does <it> have, what
      does <it> come to in carats, how big is <it> in carats]
  checks: [does <it> come to <value>]
cut:
  nouns: [cut, faceting]
  values: [brilliant, cushion, princess, marquise, cabochon, baguette]
  questions: [how is <it> cut, what cut does <it> have, how was <it> faceted, in which cut is
      <it>, how did the jeweller shape <it>]
  checks: [is <it> a <value> cut]
mine:
  nouns: [mine, deposit]
  headers: [mined in, dug in]
  values: [<country>]
  questions: [where was <it> mined, where was <it> dug up, in which country was <it> unearthed,
    where was <it> extracted, where did miners find <it>]
  checks: [was <it> mined in <value>]
appraiser:
  nouns: [appraiser, valuer]
  headers: [appraised by]
  values: [<person>]
  questions: [who appraised <it>, who valued <it>, which expert assessed <it>, who graded <it>,
    who put a value on <it>]
  checks: [did <value> appraise <it>]
judge:
  nouns: [judge, presiding judge]
  headers: [heard by]
  values: [<person>]
  questions: [who judged <it>, who presided over <it>, who heard <it>, who ruled on <it>, who
      sat on the bench for <it>]
  checks: [did <value> preside over <it>]
verdict:
  nouns: [verdict, ruling, outcome]
  values: [guilty, acquitted, dismissed, settled, mistrial]
  questions: [how did <it> end, what was decided in <it>, what did the jury find in <it>, what
      was the result of <it>, how did <it> turn out]
  checks: [did <it> end as <value>]
defendant:
  nouns: [defendant, accused]
  values: [<person>, <company>]
  questions: [who was accused in <it>, who was on trial in <it>, who was sued in <it>, against
      whom was <it> brought, who was charged in <it>]
  checks: [was <value> on trial in <it>]
filed:
  nouns: [filing date]
  headers: [filed on, lodged]
  values: [<date>]
  questions: [when was <it> filed, when was <it> brought to court, on what day was <it> lodged,
    when was <it> submitted, when did <it> reach the court]
  checks: [was <it> filed on <value>]
penalty:
  nouns: [penalty, sentence, punishment]
  values: [<2-25> years in prison, fine of <price>, probation]
  questions: [what punishment was given in <it>, what was the sentence in <it>, how was the offender
      in <it> punished, what penalty followed <it>, what did the court impose in <it>]
  checks: [did <it> lead to <value>]
frequency:
  nouns: [frequency, wavelength]
  headers: [broadcasts on]
  values: [<87.5-107.9> FM, <530-1600> AM]
  questions: [where on the dial is <it>, what do i tune in to for <it>, on what frequency does
      <it> broadcast, how many megahertz is <it>, where do i find <it> on my radio]
  checks: [does <it> broadcast on <value>]
presenter:
  nouns: [presenter, announcer, dj]
  headers: [presented by]
  values: [<person>]
  questions: [who presents <it>, whose voice do i hear on <it>, who is on air at <it>, who announces
      on <it>, who is at the microphone of <it>]
  checks: [does <value> present <it>]
listeners:
  nouns: [listeners, listenership]
  values: [<2000-900000>]
  questions: [how many people listen to <it>, how many tune in to <it>, how popular is <it>, how
      many people hear <it>, how large a following has <it>]
  checks: [do <value> people listen to <it>]
transmitter:
  nouns: [transmitter, mast site]
  headers: [transmits from]
  values: [<Made> Hill, Mount <Made>]
  questions: [where does <it> transmit from, where is the antenna of <it>, where does the signal
      of <it> come from, from where is <it> broadcast, where does the mast of <it> stand]
  checks: [does <it> transmit from <value>]
adverts:
  headers: [advertising, has commercials, carries ads]
  checks: [does <it> have adverts, are there commercials on <it>, does <it> play ads, will i hear
      advertising on <it>, does <it> have commercial breaks]
needle:
  nouns: [needle size, needles]
  headers: [hook]
  values: [<2.0-12.0> mm]
  questions: [what needles do i need for <it>, which needle suits <it>, what do i knit <it> with,
    how big a hook does <it> take, what size needles go with <it>]
  checks: [does <it> take <value> needles]
fibre:
  nouns: [fibre, fiber]
  headers: [spun from]
  values: [merino, alpaca, mohair, cashmere, angora, bamboo]
  questions: [what is <it> spun from, which fibre is <it>, what kind of wool is <it>, what fleece
      went into <it>, what fiber is in <it>]
  checks: [is <it> spun from <value>]
dyer:
  nouns: [dyer]
  headers: [dyed by]
  values: [<person>, <company>]
  questions: [who dyed <it>, who coloured <it>, who did the dyeing of <it>, who tinted <it>, who
      was <it> dyed by]
  checks: [was <it> dyed by <value>]
ply:
  nouns: [ply, strands]
  values: [<2-12>]
  questions: [how many strands does <it> have, what ply is <it>, how many threads are twisted
      in <it>, how many plies make up <it>, of how many strands is <it> twisted]
  checks: [does <it> have <value> strands]
shrinks:
  headers: [shrinks, prone to shrinking]
  checks: [does <it> shrink, will <it> get smaller in the wash, is <it> likely to shrink, can
      <it> shrink in hot water, does <it> tend to shrink]
interest:
  nouns: [interest rate, apr, interest]
  values: [<0.5-19.0>%]
  questions: [how much interest does <it> charge, what rate do i pay on <it>, what percentage
      does <it> cost a year, how costly is borrowing with <it>, what interest comes with <it>]
  checks: [does <it> charge <value>]
lender:
  nouns: [lender, creditor]
  headers: [lent by]
  values: [<Made> Bank, <company>]
  questions: [who lends the money for <it>, which bank grants <it>, who do i owe under <it>, who
      do i borrow from with <it>, who finances <it>]
  checks: [is <it> lent by <value>]
repayment:
  nouns: [repayment term, term]
  headers: [repaid over]
  values: [<2-30> years]
  questions: [how long do i have to repay <it>, over how many years is <it> paid back, when will
      <it> be paid off, how long until <it> is cleared, for how long do i pay <it>]
  checks: [is <it> repaid over <value>]
collateral:
  nouns: [collateral, security]
  headers: [secured on]
  values: [house, car, savings, land, jewellery]
  questions: [what is <it> secured on, what do i pledge for <it>, what could i lose if i default
      on <it>, what backs <it>, what must i put up for <it>]
  checks: [is <it> secured on my <value>]
instalment:
  nouns: [monthly instalment, monthly payment]
  headers: [per month]
  values: [<price>]
  questions: [how much do i pay each month for <it>, what is due monthly on <it>, how big are
      the instalments of <it>, what does <it> cost a month, what do i owe every month on <it>]
  checks: [is <it> <value> a month]
victor:
  nouns: [victor, winner]
  headers: [won by]
  values: [<Made> Empire, Kingdom of <Made>, <country>]
  questions: [who won <it>, which side was victorious at <it>, who came out on top in <it>, who
      triumphed at <it>, who prevailed in <it>]
  checks: [did <value> win <it>]
casualties:
  nouns: [casualties, death toll]
  headers: [killed]
  values: [<200-90000>]
  questions: [how many died in <it>, how many were killed at <it>, how deadly was <it>, how many
      soldiers fell in <it>, how many lives did <it> cost]
  checks: [did <value> die in <it>]
fought:
  nouns: [date fought]
  headers: [fought on]
  values: [<date>]
  questions: [when was <it> fought, when did the armies meet at <it>, on what day did <it> rage,
    when did the fighting at <it> happen, when did <it> break out]
  checks: [was <it> fought on <value>]
war:
  nouns: [conflict, campaign]
  headers: [during]
  values: [<Made> War, War of the <Noun>s, <Made> Rebellion]
  questions: [which war was <it> part of, during what conflict was <it>, in which war did <it>
      occur, what campaign included <it>, to which struggle does <it> belong]
  checks: [was <it> part of the <value>]
treaty:
  nouns: [treaty, peace agreement]
  values: [Treaty of <city>, Peace of <Made>]
  questions: [which treaty followed <it>, what agreement ended <it>, what peace came after <it>,
    what was signed after <it>, which accord settled <it>]
  checks: [did the <value> follow <it>]
symbol:
  nouns: [sacred animal, emblem]
  values: [owl, eagle, serpent, bull, wolf, swan, raven]
  questions: [which animal is sacred to <it>, what creature stands for <it>, what beast accompanies
      <it>, which animal represents <it>, what creature is linked with <it>]
  checks: [is the <value> sacred to <it>]
spouse:
  nouns: [spouse, consort]
  headers: [married to]
  values: [<Made>]
  questions: [who is <it> married to, who is the wife of <it>, who is the husband of <it>, whom
      did <it> wed, who is <it>'s partner]
  checks: [is <it> married to <value>]
weapon:
  nouns: [weapon, armament]
  headers: [wields]
  values: [spear, hammer, bow, trident, sword, thunderbolt]
  questions: [what does <it> fight with, what does <it> wield, what is <it> armed with, which
      weapon does <it> carry, what does <it> take into battle]
  checks: [does <it> wield a <value>]
realm:
  nouns: [realm, dominion]
  headers: [rules over, god of]
  values: [the sea, the harvest, love, the underworld, thunder, wisdom]
  questions: [what is <it> the god of, what does <it> rule over, what does <it> have power over,
    what did people pray to <it> for, over what does <it> reign]
  checks: [does <it> rule over <value>]
temple:
  nouns: [main temple, shrine]
  headers: [worshipped at]
  values: [<city>]
  questions: [where was <it> worshipped, where is the temple of <it>, where did people pray to
      <it>, which city has a shrine to <it>, where did pilgrims visit <it>]
  checks: [was <it> worshipped in <value>]
immortal:
  headers: [immortal, deathless]
  checks: [is <it> immortal, does <it> live forever, is <it> beyond death, is <it> eternal, is
      <it> undying]
