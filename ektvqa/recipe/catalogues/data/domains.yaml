# Model-written. The kinds of catalogue in each split, and the columns they may have.
train:
  shop products:
    nouns: [product, item, thing]
    branded: true
    columns: [maker, brand, price, origin, weight, colour, material, category, sku, stock, shelf,
      supplier, warranty, barcode, discount, year, available, recyclable, dimensions, seller]
  groceries:
    nouns: [product, food, snack, packet]
    branded: true
    columns: [maker, brand, price, origin, weight, ingredients, allergens, calories, sugar, protein,
      fat, expiry, shelf_life, flavour, vegan, organic, gluten_free, storage, packaging, importer,
      shelf]
  soft drinks:
    nouns: [drink, soda, can, bottle]
    branded: true
    columns: [maker, price, origin, volume, flavour, sugar, caffeine, calories, ingredients, expiry,
      packaging, year, market, recyclable]
  wine:
    nouns: [wine, bottle]
    branded: true
    columns: [winery, vintage, grape, region, origin, alcohol, price, pairing, volume, temperature,
      rating, importer, organic, award, flavour]
  beer:
    nouns: [beer, brew, can, bottle]
    branded: true
    columns: [brewer, beer, alcohol, origin, volume, price, flavour, ingredients, calories, expiry,
      rating, packaging, gluten_free]
  spirits:
    nouns: [whisky, spirit, bottle]
    branded: true
    columns: [maker, aged, alcohol, origin, region, volume, price, flavour, award, importer, founded]
  coffee:
    nouns: [coffee, blend, bag]
    branded: true
    columns: [maker, roast, origin, flavour, caffeine, weight, price, organic, expiry, certification,
      supplier]
  tea:
    nouns: [tea, box, tin]
    branded: true
    columns: [maker, origin, flavour, cooking, caffeine, weight, price, organic, pack, scent,
      shelf_life]
  cheese:
    nouns: [cheese, wheel]
    branded: true
    columns: [maker, milk, aged, texture, origin, region, fat, price, weight, pairing, expiry,
      temperature]
  sweets:
    nouns: [chocolate, candy, bar]
    branded: true
    columns: [maker, flavour, ingredients, allergens, sugar, calories, weight, price, origin,
      vegan, pack, year]
  dishes:
    nouns: [dish, meal, recipe]
    columns: [ingredients, cooking, calories, allergens, price, level, vegan, gluten_free, pairing,
      origin, protein, texture]
  medicine:
    nouns: [medicine, drug, medication]
    branded: true
    columns: [maker, active, dose, treats, side_effects, form, expiry, prescription, price, storage,
      pack, age, temperature]
  cosmetics:
    nouns: [cream, shampoo, product]
    branded: true
    columns: [maker, scent, volume, ingredients, price, origin, audience, vegan, expiry, form,
      packaging, colour]
  perfume:
    nouns: [perfume, fragrance, bottle]
    branded: true
    columns: [maker, designer, scent, volume, price, year, audience, origin, series]
  cleaning:
    nouns: [cleaner, detergent, product]
    branded: true
    columns: [maker, use, hazard, scent, volume, price, form, storage, toxic, sku, supplier]
  books:
    nouns: [book, novel, title]
    columns: [author, publisher, published, pages, genre, language, isbn, price, translator, illustrator,
      editor, topic, series, award, binding, setting, rating, shelf]
  magazines:
    nouns: [magazine, journal, newspaper]
    columns: [publisher, editor, founded, topic, language, price, headquarters, audience, website,
      founder, owner]
  comics:
    nouns: [comic, manga, issue]
    columns: [author, illustrator, publisher, published, series, pages, genre, price, age, condition]
  films:
    nouns: [film, movie, dvd]
    columns: [director, cast, composer, year, duration, genre, rating, budget, revenue, language,
      country, award, age, setting]
  series:
    nouns: [show, series, programme]
    columns: [director, cast, episodes, year, genre, language, country, rating, setting, award]
  records:
    nouns: [album, record, cd]
    columns: [performer, label, year, music, tracks, duration, composer, price, rating, award,
      condition]
  video games:
    nouns: [game, video game]
    columns: [developer, publisher, year, platform, genre, players, age, price, rating, series,
      composer]
  board games:
    nouns: [game, board game, box]
    columns: [designer, publisher, players, duration, age, level, price, year, pack, illustrator]
  software:
    nouns: [program, app, software]
    branded: true
    columns: [developer, platform, licence, price, year, model, website, use, language, rating]
  toys:
    nouns: [toy, set, kit]
    branded: true
    columns: [maker, age, material, price, pack, colour, origin, hazard, series, dimensions, stock]
  cars:
    nouns: [car, vehicle, model]
    branded: true
    columns: [maker, year, price, speed, power, engine, fuel, gearbox, seats, consumption, colour,
      origin, designer, weight, range, discontinued, length]
  motorbikes:
    nouns: [motorcycle, bike, scooter]
    branded: true
    columns: [maker, engine, power, speed, weight, price, year, fuel, colour, range, owner]
  bicycles:
    nouns: [bicycle, bike]
    branded: true
    columns: [maker, material, weight, size, price, colour, gearbox, origin, warranty, year]
  aircraft:
    nouns: [plane, aircraft, jet]
    columns: [maker, operator, range, speed, seats, length, built, load, width, fuel]
  ships:
    nouns: [ship, boat, vessel]
    columns: [builder, built, length, port, captain, owner, speed, seats, operator, load, country,
      width]
  routes:
    nouns: [train, bus, flight, service]
    columns: [operator, start, destination, departure, arrival, duration, price, seats, accessible]
  parts:
    nouns: [part, component, spare]
    branded: true
    columns: [maker, sku, material, diameter, length, thickness, weight, compatible, price, stock,
      shelf, supplier, delivery, finish, pressure]
  tools:
    nouns: [tool, drill, device]
    branded: true
    columns: [maker, use, power, voltage, weight, price, warranty, wireless, material, sku, noise,
      origin, model]
  machines:
    nouns: [machine, unit, equipment]
    branded: true
    columns: [maker, model, power, voltage, serviced, bought, contact, load, pressure, noise,
      room, condition, weight, supplier, certification]
  appliances:
    nouns: [appliance, machine, device]
    branded: true
    columns: [maker, price, power, volume, noise, warranty, dimensions, colour, origin, model,
      voltage, delivery]
  phones:
    nouns: [phone, smartphone, device]
    branded: true
    columns: [maker, year, price, screen, memory, battery, processor, resolution, weight, colour,
      platform, waterproof, origin, discontinued]
  computers:
    nouns: [laptop, computer, tablet]
    branded: true
    columns: [maker, processor, memory, screen, battery, weight, price, connector, warranty, year,
      contact, bought, thickness]
  cameras:
    nouns: [camera, gadget]
    branded: true
    columns: [maker, resolution, weight, price, year, battery, connector, origin, waterproof,
      model, condition]
  audio:
    nouns: [speaker, headset, player]
    branded: true
    columns: [maker, power, battery, connector, wireless, price, colour, weight, warranty, designer]
  watches:
    nouns: [watch, timepiece]
    branded: true
    columns: [maker, material, diameter, price, origin, year, waterproof, series, warranty, designer,
      colour]
  clothes:
    nouns: [shirt, jacket, garment, dress]
    branded: true
    columns: [brand, designer, size, colour, material, care, price, origin, pattern, audience,
      discount, stock, series]
  shoes:
    nouns: [shoe, sneaker, boot]
    branded: true
    columns: [brand, size, colour, material, price, origin, audience, waterproof, weight, year,
      seller]
  furniture:
    nouns: [chair, table, sofa, piece]
    branded: true
    columns: [maker, designer, material, height, width, depth, colour, price, finish, style, weight,
      delivery, load]
  kitchenware:
    nouns: [pan, mug, dish, pot]
    branded: true
    columns: [maker, material, volume, diameter, dishwasher, price, colour, shape, origin, fragile,
      pattern]
  paints:
    nouns: [paint, tin, varnish]
    branded: true
    columns: [maker, colour, finish, volume, price, use, hazard, shelf_life, sku, area]
  chemicals:
    nouns: [chemical, substance, reagent]
    columns: [formula, melting, boiling, hazard, supplier, use, storage, form, toxic, inventor,
      shelf, expiry]
  plants:
    nouns: [plant, flower, shrub, tree]
    columns: [latin, family, light, watering, soil, season, height, native, colour, toxic, price,
      scent]
  animals:
    nouns: [animal, bird, creature]
    columns: [latin, family, diet, habitat, lifespan, weight, length, speed, native, endangered,
      colour, contact]
  hotels:
    nouns: [hotel, inn, guesthouse]
    columns: [city, country, address, rooms, rent, rating, amenities, phone, website, owner, pets,
      parking, built, email]
  restaurants:
    nouns: [restaurant, cafe, place]
    columns: [cuisine, chef, hours, address, city, phone, rating, speciality, owner, founded,
      payment, seats, accessible, website]
  shops:
    nouns: [shop, store, business]
    branded: true
    columns: [products, hours, address, phone, owner, founded, branches, payment, parking, website,
      city, parent]
  companies:
    nouns: [company, firm, business, brand]
    branded: true
    columns: [founder, ceo, headquarters, country, founded, industry, products, employees, revenue,
      parent, ticker, website, slogan, market, branches]
  teams:
    nouns: [team, club, side]
    columns: [sport, league, coach, captain, venue, city, founded, titles, nickname, sponsor,
      owner, colour]
  people:
    nouns: [person, player, employee]
    columns: [born, birthplace, nationality, job, team, department, height, award, email, phone,
      died, nickname]
  paintings:
    nouns: [painting, picture, artwork]
    columns: [painter, year, medium, museum, style, dimensions, topic, owner, price]
  antiques:
    nouns: [object, vase, exhibit]
    columns: [period, material, origin, museum, bought, condition, height, owner, sku, fragile]
  buildings:
    nouns: [building, tower, landmark]
    columns: [architect, builder, built, height, floors, style, city, country, owner, area, fee,
      hours, accessible]
  towns:
    nouns: [town, city, village]
    columns: [country, region, population, mayor, founded, area, language, nickname, speciality]
  courses:
    nouns: [course, class, module]
    columns: [teacher, room, credits, level, requires, fee, date, duration, language, department,
      topic]
  events:
    nouns: [event, festival, concert]
    columns: [date, venue, organiser, fee, sponsor, city, duration, website, age, seats]
development:
  instruments:
    nouns: [instrument, guitar]
    columns: [tuning, strings, luthier, tonewood, former_player]
  mountains:
    nouns: [mountain, volcano, peak]
    columns: [summit, climber, eruption, rock, massif]
  coins:
    nouns: [coin, piece]
    columns: [denomination, mint, mintage, engraver, portrait]
  insurance:
    nouns: [policy, plan]
    columns: [deductible, insurer, renewal, perils, beneficiary]
  racehorses:
    nouns: [horse, racehorse]
    columns: [sire, jockey, breed, odds, temperament]
  cocktails:
    nouns: [cocktail, drink]
    columns: [glass, garnish, spirit, mixing, bartender, sparkling]
held_out:
  satellites:
    nouns: [satellite, probe]
    columns: [orbit, rocket, spaceport, agency, observes]
  gems:
    nouns: [gem, stone]
    columns: [hardness, carats, cut, mine, appraiser]
  court cases:
    nouns: [case, trial]
    columns: [judge, verdict, defendant, filed, penalty]
  radio stations:
    nouns: [station, channel]
    columns: [frequency, presenter, listeners, transmitter, adverts]
  yarns:
    nouns: [yarn, skein]
    columns: [needle, fibre, dyer, ply, shrinks]
  loans:
    nouns: [loan, mortgage]
    columns: [interest, lender, repayment, collateral, instalment]
  battles:
    nouns: [battle, siege]
    columns: [victor, casualties, fought, war, treaty]
  deities:
    nouns: [deity, god]
    columns: [symbol, spouse, weapon, realm, temple, immortal]
