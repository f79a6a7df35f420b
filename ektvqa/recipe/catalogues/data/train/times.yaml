# Model-written. Columns: times. The fields are those of concepts.Concept.
year:
  nouns: [year, release year, release date]
  headers: [released, launched, introduced, yr, launch date]
  values: [<year>, <year>, <date>]
  questions: [when did <it> come out, when was <it> released, what year is <it> from, when was
      <it> launched, when was <it> made, how old is <it>, in which year did <it> appear, when
      did <it> go on sale]
  checks: [did <it> come out in <value>, was <it> released in <value>, is <it> from <value>]
published:
  nouns: [publication year, publication date, year]
  headers: [published, first published, pub date]
  values: [<year>, <date>]
  questions: [when was <it> published, when did <it> come out, what year was <it> written, when
      did <it> first appear, how old is <it>]
  checks: [was <it> published in <value>]
founded:
  nouns: [founding year, founding date, inception]
  headers: [founded, established, since, est, established on date, year founded]
  values: [<year>, <year>, <date>]
  questions: [when was <it> founded, when did <it> start, since when has <it> existed, what year
      was <it> established, how old is <it>, when was <it> set up, when did <it> begin]
  checks: [was <it> founded in <value>, did <it> start in <value>]
built:
  nouns: [construction year, year of construction]
  headers: [built, year built, completed]
  values: [<year>]
  questions: [when was <it> built, when was <it> constructed, how old is <it>, what year was <it>
      finished, when was <it> completed]
  checks: [was <it> built in <value>]
expiry:
  nouns: [expiry date, expiration date, use-by date]
  headers: [expires, best before, exp, expiry, use by]
  values: [<soon>]
  questions: [when does <it> expire, when does <it> go off, until when is <it> good, by when must
      i use <it>, when will <it> go bad, when does <it> run out]
  checks: [does <it> expire on <value>]
shelf_life:
  nouns: [shelf life, storage life]
  headers: [keeps for, lasts]
  values: [<2-36> months, <2-60> days, <2-8> years]
  questions: [how long does <it> keep, how long will <it> last, how long does <it> stay fresh,
    for how long can i store <it>, how long is <it> good for]
  checks: [does <it> keep for <value>]
warranty:
  nouns: [warranty, guarantee, warranty period]
  headers: [guaranteed for]
  values: [<2-10> years, <6-48> months]
  questions: [how long is <it> guaranteed, how long is <it> covered, for how long will they repair
      <it> for free, what cover comes with <it>, how long is <it> under warranty]
  checks: [is <it> guaranteed for <value>]
vintage:
  nouns: [vintage, harvest year]
  headers: [harvested, year]
  values: [<1975-2024>]
  questions: [what year is <it>, when were the grapes for <it> picked, when was <it> harvested,
    how old is <it>, which year's harvest is <it>]
  checks: [is <it> from <value>]
born:
  nouns: [date of birth, birth date, birthday]
  headers: [born, dob, birth year]
  values: [<year>, <date>]
  questions: [when was <it> born, what year was <it> born in, on what day was <it> born, when
      did <it> come into the world, when is <it>'s birthday]
  checks: [was <it> born in <value>]
died:
  nouns: [date of death, death year]
  headers: [died]
  values: [<year>, <date>]
  questions: [when did <it> die, when did <it> pass away, what year did <it> die in, until when
      did <it> live, when did the life of <it> end]
  checks: [did <it> die in <value>]
bought:
  nouns: [purchase date, acquisition date]
  headers: [bought, purchased on, acquired]
  values: [<date>]
  questions: [when was <it> bought, when did we get <it>, when was <it> purchased, since when
      have we had <it>, when did we acquire <it>]
  checks: [was <it> bought on <value>]
serviced:
  nouns: [last service, last inspection, maintenance date]
  headers: [serviced, last checked]
  values: [<soon>]
  questions: [when was <it> last serviced, when was <it> inspected, when did someone last check
      <it>, when was <it> maintained, when was <it> last looked at]
  checks: [was <it> serviced on <value>]
discontinued:
  nouns: [end of production]
  headers: [discontinued, retired, withdrawn]
  values: [<year>]
  questions: [when was <it> discontinued, when did they stop making <it>, when was <it> retired,
    until when was <it> made, when was <it> withdrawn]
  checks: [was <it> discontinued in <value>]
hours:
  nouns: [opening hours, hours, business hours]
  headers: [open, opening times]
  values: ['<6-11>:00-<16-23>:00', <6-11>am to <4-11>pm]
  questions: [when is <it> open, what time does <it> open, what time does <it> close, when can
      i visit <it>, how late is <it> open]
  checks: [is <it> open <value>]
duration:
  nouns: [duration, running time, runtime, length]
  headers: [run time, playing time]
  values: [<20-190> min, <2-9> hours]
  questions: [how long is <it>, how long does <it> last, how long does <it> run, how much time
      does <it> take, how many minutes is <it>]
  checks: [does <it> last <value>]
cooking:
  nouns: [cooking time, preparation time]
  headers: [prep time, ready in]
  values: [<3-90> min]
  questions: [how long does <it> take to cook, how long do i boil <it>, how quickly is <it> ready,
    for how many minutes should i heat <it>, how long to prepare <it>]
  checks: [is <it> ready in <value>]
delivery:
  nouns: [delivery time, lead time, shipping time]
  headers: [ships in]
  values: [<2-21> days, <2-8> weeks]
  questions: [how soon can <it> arrive, how long does <it> take to ship, how fast can <it> be
      delivered, how long do i wait for <it>, when would i receive <it>]
  checks: [does <it> ship in <value>]
date:
  nouns: [date, day, start date]
  headers: [starts, scheduled for]
  values: [<soon>]
  questions: [when is <it>, what day is <it> on, when does <it> happen, when does <it> take place,
    when does <it> begin]
  checks: [is <it> on <value>]
departure:
  nouns: [departure time, departure]
  headers: [departs, leaves at, dep]
  values: [<time>]
  questions: [when does <it> leave, what time does <it> depart, when does <it> set off, at what
      time does <it> go, how early does <it> leave]
  checks: [does <it> leave at <value>]
arrival:
  nouns: [arrival time, arrival]
  headers: [arrives, eta, arr]
  values: [<time>]
  questions: [when does <it> arrive, what time does <it> get in, when will <it> get there, when
      does <it> reach the end, when is <it> due]
  checks: [does <it> arrive at <value>]
season:
  nouns: [season, flowering time, blooming period]
  headers: [blooms in, flowers]
  values: [<month>, spring, summer, autumn, winter]
  questions: [when does <it> bloom, when does <it> flower, what time of year is <it> at its best,
    in which season does <it> blossom, when is <it> in season]
  checks: [does <it> bloom in <value>]
lifespan:
  nouns: [lifespan, life expectancy, longevity]
  headers: [lives for]
  values: [<2-80> years]
  questions: [how long does <it> live, how old can <it> get, to what age does <it> survive, how
      many years does <it> last, what age does <it> reach]
  checks: [does <it> live for <value>]
battery:
  nouns: [battery life, battery runtime]
  headers: [battery]
  values: [<3-72> hours]
  questions: [how long does <it> run on a charge, how long does the battery of <it> last, how
      long before i must recharge <it>, how many hours does <it> work unplugged, how long does
      <it> stay charged]
  checks: [does <it> run for <value>]
aged:
  nouns: [age, ageing time, maturation]
  headers: [aged, matured for]
  values: [<3-30> years, <3-36> months]
  questions: [how long was <it> aged, how long has <it> matured, how old is <it>, how long did
      <it> ripen, how much time did <it> spend maturing]
  checks: [was <it> aged for <value>]
period:
  nouns: [period, era, dynasty, age]
  headers: [dates from]
  values: [Bronze Age, Renaissance, Baroque, Victorian, Medieval, Roman, Ming, Edwardian, <11-19>th
      century]
  questions: [what era is <it> from, which period does <it> date from, from what age is <it>,
    to which epoch does <it> belong, from what time in history is <it>]
  checks: [is <it> <value>]
