# Model-written. Text-KVQA's relations; the first header is the official one.
type:
  nouns: [type, category, kind of business]
  headers: [is a type of, is a, instance of]
  values: [<goods>]
  questions: [what is <it>, what kind of place is <it>, what type of business is <it>, what sort
      of shop is <it>, which type of store is <it>, <it> is what kind of place, what kind of establishment
      is <it>, what is <it> a type of, what place type <it> is]
  checks: [is <it> a <value>, is <it> <value>, is <it> a kind of <value>, <it> is a <value>, is
      <it> some sort of <value>]
country:
  nouns: [country, country of origin, home country]
  headers: [origin country, origin]
  values: [<country>]
  questions: [which country is <it> from, where is <it> from, where does <it> originate, what
      country does <it> belong to, <it> is from which country, in which country did <it> start,
    what nationality is <it>, which country <it> comes from, <it> belongs to which nation]
  checks: [is <it> <demonym>, is <it> a <demonym> brand, is <it> a <demonym> company, is <it>
      from <value>, does <it> come from <value>, is <it> <demonym> business, did <it> originate
      in <value>]
headquarters:
  nouns: [headquarters, head office, hq]
  headers: [has headquarters in, based in]
  values: [<city>]
  questions: [where is <it> headquartered, where is <it> based, where are the headquarters of
      <it>, in which city is <it> based, where is head office of <it>, <it> has its main office
      where, which city <it> is run from, where <it> headquarter is]
  checks: [is <it> based in <value>, is <it> headquartered in <value>, does <it> have its head
      office in <value>, is headquarter of <it> in <value>]
founded:
  nouns: [founding date, date of establishment, inception]
  headers: [established on date, founded, established]
  values: [<date>]
  questions: [when was <it> established, when was <it> founded, when did <it> start, in which
      year was <it> set up, <it> was established when, how old is <it>, since when does <it> exist,
    when <it> was started, on what date did <it> begin]
  checks: [was <it> founded in <value>, was <it> established in <value>, did <it> start in <value>]
ceo:
  nouns: [ceo, chief executive, founder, head]
  headers: [has ceo, led by]
  values: [<person>]
  questions: [who runs <it>, who is ceo of <it>, who founded <it>, who leads <it>, who started
      <it>, who is the boss of <it>, <it> is headed by whom, who is in charge of <it>, which person
      is behind <it>]
  checks: [is <value> the ceo of <it>, does <value> run <it>, was <it> founded by <value>]
industry:
  nouns: [industry, sector, line of business]
  headers: [belongs to industry]
  values: [<industry>]
  questions: [which industry is <it> in, what sector does <it> belong to, what business is <it>
      in, <it> belongs to which industry, in what field does <it> work, which industry <it> is
      part of, what trade does <it> operate in]
  checks: [is <it> in the <value> business, does <it> belong to <value>, is <it> part of <value>,
    does <it> work in <value>]
parent:
  nouns: [parent company, owner, parent organisation]
  headers: [has parent company, owned by]
  values: [<company>]
  questions: [who owns <it>, which company owns <it>, which group is <it> part of, <it> is a subsidiary
      of which company, what company is above <it>, who is parent of <it>, <it> is owned by whom]
  checks: [is <it> owned by <value>, does <value> own <it>, is <it> a subsidiary of <value>]
products:
  nouns: [products, goods, product]
  headers: [produces, makes, sells]
  several: true
  values: [<goods>]
  questions: [what does <it> produce, what does <it> make, what does <it> sell, what can i buy
      at <it>, which products does <it> offer, what <it> produces, what do i get from <it>, <it>
      makes what]
  checks: [does <it> make <value>, does <it> sell <value>, can i buy <value> at <it>, does <it>
      produce <value>, do they have <value> at <it>, can i get <value> from <it>]
