# Model-written. Columns: flags. The fields are those of concepts.Concept.
vegan:
  headers: [vegan, is vegan, plant based, suitable for vegans]
  checks: [is <it> vegan, can vegans have <it>, is <it> plant based, is <it> free of animal products,
    is <it> ok for a vegan]
organic:
  headers: [organic, is organic, bio]
  checks: [is <it> organic, is <it> organically grown, was <it> made without pesticides, is <it>
      bio, does <it> count as organic]
gluten_free:
  headers: [gluten free, is gluten free, gf]
  checks: [is <it> gluten free, can coeliacs have <it>, is <it> free of gluten, is <it> made without
      gluten, is <it> safe on a gluten-free diet]
available:
  headers: [in stock, available, is available]
  checks: [is <it> in stock, is <it> available, do we have <it>, can i get <it> now, is there
      any of <it> left]
waterproof:
  headers: [waterproof, water resistant, is waterproof]
  checks: [is <it> waterproof, can <it> get wet, does <it> keep water out, can i use <it> in the
      rain, will <it> survive a swim]
recyclable:
  headers: [recyclable, can be recycled]
  checks: [is <it> recyclable, can <it> be recycled, can <it> go in the recycling, may i recycle
      <it>, does <it> go in the green bin]
wireless:
  headers: [wireless, cordless]
  checks: [is <it> wireless, is <it> cordless, does <it> work without a cable, can i use <it>
      unplugged, is <it> free of wires]
prescription:
  headers: [prescription only, rx, prescription required]
  checks: [do i need a prescription for <it>, is <it> prescription only, must a doctor prescribe
      <it>, does <it> require a prescription, do i have to see a doctor to get <it>]
toxic:
  headers: [toxic, poisonous, is toxic]
  checks: [is <it> poisonous, is <it> toxic, is <it> harmful if eaten, can <it> poison a cat,
    is <it> dangerous to swallow]
pets:
  headers: [pet friendly, pets allowed, pets, dogs allowed]
  checks: [are pets allowed at <it>, can i bring my dog to <it>, is <it> pet friendly, does <it>
      take animals, may my cat come to <it>]
parking:
  headers: [parking, has parking, car park]
  checks: [can i park at <it>, does <it> have parking, is there a car park at <it>, is there room
      for my car at <it>, does <it> have a garage]
accessible:
  headers: [wheelchair accessible, step free, accessible]
  checks: [is <it> wheelchair accessible, can disabled people get into <it>, is <it> step free,
    can i enter <it> in a wheelchair, is <it> barrier free]
dishwasher:
  headers: [dishwasher safe, dishwasher]
  checks: [can <it> go in the dishwasher, is <it> dishwasher safe, can i machine wash <it>, will
      <it> survive the dishwasher, may <it> be washed by machine]
endangered:
  headers: [endangered, threatened, at risk]
  checks: [is <it> endangered, is <it> threatened, is <it> at risk of extinction, is <it> dying
      out, could <it> go extinct]
fragile:
  headers: [fragile, breakable]
  checks: [is <it> fragile, does <it> break easily, must <it> be handled with care, is <it> delicate,
    could <it> shatter]
