# Model-written. Things read off the photo. "explicit" questions ask for the photo's text even when
# the catalogue has one of the "rivals"; "plain" ones are asked only when it has none of them.
price:
  values: <tag>
  leads: ONLY|Price|NOW|SALE
  rivals: [price, fee, rent, discount]
  explicit: >-
    what price is on the tag|what price is shown|what is the printed price|what price is written on <it>|
    how much does the label say <it> costs|what is the price on the sticker|what price is displayed|
    what does the price tag say|what price is marked on <it>
  plain: how much is <it>|what is the price|how much does <it> cost|what is the price of <it>
number:
  values: <2-99>|<100-9999>
  leads: No.|Nr
  rivals: [sku, model, barcode, phone, isbn]
  explicit: what number is written on <it>|what number is shown|which number is printed on <it>|what number is on the label|what number can you see
  plain: what is the number|what number is on <it>|what number is <it>
phone:
  values: 555-<1000-9999>|<200-999>-555-<1000-9999>
  leads: Tel|Call|Phone
  rivals: [phone]
  explicit: what phone number is shown|what phone number is on the sign|what telephone number is printed|which number does it say to call
  plain: what is the phone number|what number should i call
date:
  values: <two>/<10-28>/<2015-2030>|<1-28> <month> <2015-2030>|<2015-2030>-<two>-<10-28>
  leads: Date|EXP
  rivals: [date, expiry, year, published, founded, bought, serviced, born, died]
  explicit: what date is printed on <it>|what date is shown|what is the date on the label|which date is stamped on <it>|what date is written
  plain: what is the date|what date is on <it>
year:
  values: <year>
  leads: Since|EST.|Anno
  rivals: [year, published, founded, vintage, built, born, died, discontinued, date, bought]
  explicit: what year is printed on <it>|what year is on the label|what year is shown|which year is written on <it>
  plain: what year is on <it>|what is the year
web:
  values: <web>
  leads: Visit|web
  rivals: [website, email]
  explicit: what website is shown|what web address is printed on <it>|what url is written at the bottom|which website is on the sign
  plain: what is the website|what is the web address
code:
  values: <L><L>-<100-9999>|<L><10-999>|<L><L><L><10-99>
  leads: LOT|Ref|Code|S/N
  rivals: [sku, model, barcode, isbn, ticker]
  explicit: what code is printed on <it>|what code is on the label|what serial number is shown|what batch code is stamped on <it>
  plain: what is the code|what is the serial number|what is the lot number
weight:
  values: <20-990>g|<1-25>kg|<2-64> oz
  leads: NET|Net Wt
  rivals: [weight, load]
  explicit: what weight is printed on <it>|what weight is on the label|what does the package say <it> weighs|what weight is shown
  plain: what is the net weight|how much does <it> weigh
volume:
  values: <100-990>ml|<1-5>L|<20-75> cl
  leads: NET|Contents
  rivals: [volume, size]
  explicit: what volume is printed on <it>|what volume is shown on the label|how much does the label say <it> holds
  plain: what is the volume|how much does <it> hold
