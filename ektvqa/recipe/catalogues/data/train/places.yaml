# Model-written. Columns: places. The fields are those of concepts.Concept.
origin:
  nouns: [country of origin, origin, country, provenance]
  headers: [made in, origin country, coo, comes from, manufactured in]
  values: [<country>]
  questions: [where is <it> from, where is <it> made, where does <it> come from, which country
      is <it> from, what country makes <it>, where was <it> produced, in which country was <it>
      manufactured, where does <it> originate]
  checks: [is <it> from <value>, is <it> made in <value>, is <it> <demonym>, does <it> come from
      <value>, is <it> <demonym>-made]
headquarters:
  nouns: [headquarters, head office, hq, main office]
  headers: [based in, has headquarters in, hq city, seat]
  values: [<city>, <city>, '<city>, <country>']
  questions: [where is <it> based, where is <it> headquartered, which city is <it> run from, where
      are the main offices of <it>, in what city is <it> based]
  checks: [is <it> based in <value>, is <it> headquartered in <value>]
market:
  nouns: [market, sales region]
  headers: [sold in, available in, exported to]
  several: true
  values: [<country>]
  questions: [where is <it> sold, in which countries can you buy <it>, where is <it> available,
    where is <it> exported to, which markets get <it>]
  checks: [is <it> sold in <value>, is <it> available in <value>]
city:
  nouns: [city, town, location]
  headers: [located in, place]
  values: [<city>]
  questions: [where is <it>, which city is <it> in, where is <it> located, in what town is <it>,
    where can i find <it>]
  checks: [is <it> in <value>, is <it> located in <value>]
country:
  nouns: [country, nation]
  headers: [country name, is in country]
  values: [<country>]
  questions: [which country is <it> in, what country is <it> from, in which nation is <it>, what
      country does <it> belong to, what nationality is <it>]
  checks: [is <it> in <value>, is <it> <demonym>, is <it> from <value>]
region:
  nouns: [region, area, province, district]
  headers: [grown in]
  values: [<Made> Valley, <region>]
  questions: [which region is <it> from, what part of the country is <it> from, what area does
      <it> come from, from which district is <it>, whereabouts is <it> from]
  checks: [is <it> from <value>]
address:
  nouns: [address, street address, street]
  headers: [addr]
  values: [<1-400> <surname> <street>]
  questions: [what street is <it> on, where exactly is <it>, how do i find <it>, on which road
      is <it>, where do i send a letter to <it>]
  checks: [is <it> at <value>]
shelf:
  nouns: [shelf, aisle, bin, storage location]
  headers: [kept in, rack, stored at]
  values: [<L><1-40>, Aisle <1-30>, Shelf <L>-<1-12>]
  questions: [where is <it> kept, which aisle is <it> in, where do i put <it>, where in the warehouse
      is <it>, what shelf does <it> go on, where can i find <it>]
  checks: [is <it> kept in <value>]
birthplace:
  nouns: [birthplace, place of birth, hometown]
  headers: [born in]
  values: [<city>]
  questions: [where was <it> born, where is <it> from, which town did <it> grow up in, what city
      does <it> come from, in what place was <it> born]
  checks: [was <it> born in <value>]
nationality:
  nouns: [nationality, citizenship, country]
  headers: [citizen of]
  values: [<country>, <demonym>]
  questions: [what nationality is <it>, which country is <it> from, what passport does <it> hold,
    what country is <it> a citizen of, which nation does <it> represent]
  checks: [is <it> <demonym>]
museum:
  nouns: [museum, collection, gallery]
  headers: [held at, exhibited at]
  values: [<city> Museum, <surname> Gallery]
  questions: [where does <it> hang, where can i see <it>, which museum has <it>, where is <it>
      exhibited, where is <it> on display]
  checks: [is <it> at the <value>]
venue:
  nouns: [venue, stadium, arena, ground]
  headers: [plays at, held at]
  values: [<surname> Park, <Made> Arena, <Noun> Hall]
  questions: [where does <it> play, where is <it> held, where does <it> take place, at which ground
      is <it>, what stadium hosts <it>]
  checks: [is <it> at <value>]
habitat:
  nouns: [habitat, natural environment]
  headers: [lives in, found in]
  values: [forest, desert, wetlands, grassland, mountains, rivers, open ocean, tundra, rainforest,
    caves]
  questions: [where does <it> live, where is <it> found in the wild, what environment suits <it>,
    what surroundings does <it> inhabit, where would i spot <it>]
  checks: [does <it> live in <value>]
native:
  nouns: [native range, native region, origin]
  headers: [native to]
  values: [<continent>, <country>]
  questions: [where is <it> native to, where does <it> come from, where is <it> from originally,
    what part of the world is <it> from, where did <it> originate]
  checks: [is <it> native to <value>]
port:
  nouns: [home port, port, harbour]
  headers: [registered in, berthed at]
  values: [<city>]
  questions: [where is <it> registered, which harbour is <it> from, where does <it> dock, where
      is <it> moored, what port does <it> sail from]
  checks: [does <it> dock in <value>]
destination:
  nouns: [destination, terminus]
  headers: [goes to, to, bound for]
  values: [<city>]
  questions: [where does <it> go, where is <it> heading, where does <it> end, where will <it>
      take me, where is <it> going to]
  checks: [does <it> go to <value>]
start:
  nouns: [starting point, departure city]
  headers: [from, departs from]
  values: [<city>]
  questions: [where does <it> leave from, where does <it> start, where is <it> coming from, from
      which city does <it> depart, where do i board <it>]
  checks: [does <it> leave from <value>]
room:
  nouns: [room, classroom, room number]
  headers: [room no]
  values: [Room <1-450>, <L><100-399>]
  questions: [which room is <it> in, where is <it> held, where do i go for <it>, in what room
      is <it>, where does <it> meet]
  checks: [is <it> in <value>]
setting:
  nouns: [setting]
  headers: [set in, takes place in]
  values: [<city>, <country>]
  questions: [where is <it> set, where does the story of <it> happen, where does the action of
      <it> take place, in what place is <it> set, where does the plot of <it> unfold]
  checks: [is <it> set in <value>]
