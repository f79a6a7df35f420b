# Model-written. Columns: codes. The fields are those of concepts.Concept.
sku:
  nouns: [sku, item number, product code, article number, part number]
  headers: [ref, item no, catalogue no]
  values: [<code>]
  questions: [what code does <it> have, how do i reorder <it>, what reference is <it> listed under,
    which number identifies <it>, under what code do we list <it>]
  checks: [is <it> listed as <value>]
model:
  nouns: [model, model number, version]
  headers: [variant]
  values: [<code>, Mk <2-9>, <Noun> <2-900>]
  questions: [what model is <it>, which version is <it>, which variant is <it>, what model of
      product is <it>, which edition of the design is <it>]
  checks: [is <it> model <value>]
barcode:
  nouns: [barcode, ean, upc, gtin]
  values: [<10000-99999><1000000-9999999>]
  questions: [what does <it> scan as, which barcode belongs to <it>, what do i type if <it> will
      not scan, what bar code has <it>, what is the scan number for <it>]
  checks: [does <it> scan as <value>]
isbn:
  nouns: [isbn, isbn number]
  headers: [isbn13]
  values: [978-<0-9>-<100-999>-<10000-99999>-<0-9>]
  questions: [what isbn does <it> have, which book number identifies <it>, by what number do i
      order <it>, what is the standard book number of <it>, which isbn belongs to <it>]
phone:
  nouns: [phone number, telephone, phone]
  headers: [tel, contact number]
  values: [<phone>]
  questions: [how do i call <it>, what number do i ring for <it>, how can i reach <it> by phone,
    what do i dial for <it>, on which number is <it> reachable]
  checks: [can i call <it> on <value>]
website:
  nouns: [website, web address, url, homepage]
  headers: [web, site]
  values: [<web>]
  questions: [where is <it> online, what site does <it> have, where can i find <it> on the internet,
    which link leads to <it>, where do i read about <it> on the web]
  checks: [is <it> online at <value>]
email:
  nouns: [email, email address]
  headers: [mail, e-mail]
  values: [info@<made>.example, <made>@<made>.example]
  questions: [how do i email <it>, where do i write to <it>, how can i message <it>, what address
      do i mail <it> at, how do i contact <it> in writing]
ticker:
  nouns: [ticker, stock symbol]
  headers: [symbol]
  values: [<L><L><L>, <L><L><L><L>]
  questions: [what does <it> trade as, under what symbol is <it> listed, how do i find shares
      of <it>, what is <it> on the stock exchange, which letters stand for <it> on the market]
  checks: [does <it> trade as <value>]
formula:
  nouns: [formula, chemical formula]
  headers: [molecular formula]
  values: [C<2-20>H<2-40>O<2-9>, Na<2-3>SO<2-4>, K<L>O<2-4>]
  questions: [how is <it> written in chemistry, what atoms make up <it>, what molecule is <it>,
    which symbols stand for <it>, what is <it> chemically]
  checks: [is <it> <value>]
latin:
  nouns: [scientific name, latin name, species]
  headers: [binomial, taxon]
  values: [<Made>us <made>a, <Made>ia <made>is]
  questions: [what is <it> called in latin, what species is <it>, what do scientists call <it>,
    how do biologists name <it>, which species does <it> belong to]
  checks: [is <it> <value>]
nickname:
  nouns: [nickname, byname]
  headers: [known as, aka]
  values: [The <Noun>s, <Adjective> <Noun>]
  questions: [what do fans call <it>, what else is <it> called, what is <it> also known as, what
      is <it> nicknamed, what other name does <it> go by]
  checks: [is <it> nicknamed <value>]
slogan:
  nouns: [slogan, motto, tagline]
  headers: [catchphrase]
  values: [<Adjective> by nature, Always <adjective>, The <adjective> <noun>]
  questions: [what is the saying of <it>, what phrase does <it> advertise with, which words does
      <it> live by, what line does <it> use in ads, what motto has <it>]
