# Model-written. Wordings that suit any column or entity, split at "|".
column: >-
  what is <it>'s <column>|what is the <column> of <it>|what is the <column> of <it>|<column>|
  what is the <column>|what's the <column> for <it>|tell me the <column> of <it>|<column> of <it>|
  which <column> does <it> have|what <column> does <it> have|give me <it>'s <column>|
  what <column> is listed for <it>|look up the <column> of <it>|which <column>|what's <it>'s <column>
column_person: who is the <column> of <it>|who is <it>'s <column>|who is the <column>|who was the <column> of <it>|name the <column> of <it>
column_check: >-
  is the <column> of <it> <value>|is <it>'s <column> <value>|is <value> the <column> of <it>|
  is the <column> <value>|does <it> have <value> as its <column>
list_check: is <value> among the <column> of <it>|do the <column> of <it> include <value>
opening: >-
  please,|quick question:|can you tell me,|do you know,|i was wondering,|hey,|so|ok,|
  looking at the photo,|according to the catalogue,|i need to know:|sorry,
closing: please|exactly|again|do you know
name: >-
  what <noun> is this|which <noun> is this|what is this <noun> called|what is the name of this <noun>|
  what is the name of the <noun>|what is this called|name this <noun>|which <noun> is shown|
  what <noun> is in the picture|what's the <noun>'s name|which <noun> am i looking at|
  what is its name|identify this <noun>|this is which <noun>
brand_name: >-
  what brand is this|what brand is this <noun>|what is the brand of the <noun>|which brand is shown|
  what brand of <noun> is this|what is the brand name|what is the brand
description: >-
  describe <it>|tell me about <it>|give me a description of <it>|how would you describe <it>|
  what do you know about <it>|explain what <it> is|sum up <it>
description_by_name: what is <it>|what's <it>|what exactly is <it>
summary: >-
  <adjective> <kind>|<kind> for everyday use|popular <kind>|a <kind> from the <Noun> range|<kind>|
  well-known <kind>|the <adjective> <kind> of the year|small <kind> with a loyal following
reverse: which one has the <column> <value>|which one's <column> is <value>|which of these has <value> as its <column>
hyponym: what <column> does <it> have|which <column> goes with <it>|what kind of <column> is it for <it>|what <column> comes with <it>|which <column> is <it> linked to
vague_noun: product|item|thing|object|piece|model|title|place|device|unit|brand|business|set|service|gadget
vague_header: type|kind|detail|feature|info|notes|item|variety|attribute|other|extra|spec
agent: who <past> <it>|who was <it> <past> by|by whom was <it> <past>|who has <past> <it>|who did <verb> <it>
event_time: when was <it> <past>|when did they <verb> <it>|on what date was <it> <past>
event_place: where was <it> <past>|where did they <verb> <it>|in which city was <it> <past>
attribute: how <adjective> is <it>|just how <adjective> is <it>|how <adjective> would <it> be
near_word: what word comes after <value>|what is written after <value>|what does it say after <value>|which word follows <value>
only_word: >-
  what does it say|what word is written|what is written here|what does the text say|
  what is printed on the <noun>|what does the label say|what does the sign say|what word is shown
