# Model-written. Pools that <name> draws from, split at "|". All people and firms are made up.
person: <first> <surname>|<first> <surname>|<first> <Made>|<Made> <Made>|<L>. <surname>|<first> <L>. <Made>
first: >-
  Anna|James|Maria|Wei|Omar|Priya|Lars|Sofia|Kenji|Fatima|Pierre|Elena|Tom|Grace|Diego|Ingrid|
  Samuel|Aiko|Ivan|Nadia|Henry|Lucia|Kwame|Ruth|Marco|Hannah|Raj|Chloe|Peter|Amara|George|Mei|
  Carlos|Olga|David|Leila|Felix|Nora|Hugo|Zoe|Robert|Alice|Yusuf|Clara|Martin|Irene|Paul|Tessa
surname: >-
  Miller|Okafor|Tanaka|Rossi|Dubois|Novak|Garcia|Patel|Larsen|Chen|Hughes|Weber|Silva|Kowalski|
  Haddad|Brennan|Kim|Fischer|Moreau|Walker|Petrov|Nguyen|Lindqvist|Costa|Bennett|Sato|Mensah|
  Ortega|Clarke|Jansen|Murphy|Rao|Keller|Bianchi|Foster|Yilmaz|Reid|Vargas|<Made>son|<Made>ez
company: <Made>|<Made> <firm>|<Made> <firm>|<surname> <firm>|<Noun> <firm>|<surname> & <surname>|<Adjective> <Noun> <firm>
firm: Ltd|Inc.|GmbH|Group|Industries|Co.|Works|Corp|& Sons|Labs|AG|Brothers|International|Company|S.A.
city: >-
  Paris|London|Tokyo|Berlin|Madrid|Rome|Chicago|Toronto|Sydney|Mumbai|Seoul|Lisbon|Vienna|Oslo|
  Dublin|Cairo|Lagos|Lima|Boston|Seattle|Milan|Lyon|Munich|Osaka|Zurich|Prague|Warsaw|Athens|
  Istanbul|Nairobi|New York|San Diego|Buenos Aires|Cape Town|Hong Kong|Leeds|Glasgow|Porto|Turin|
  Hamburg|Denver|Austin|Shanghai|Helsinki|Antwerp|Melbourne|<Made>|<Made>ton|<Made>burg|Port <Made>
region: Tuscany|Bavaria|Burgundy|Rioja|Yorkshire|Ontario|Andalusia|Provence|Oregon|Kerala|Alsace|Sicily
continent: Africa|Asia|Europe|South America|North America|Oceania
street: Street|Road|Avenue|Lane|St|Square|Boulevard
month: January|February|March|April|May|June|July|August|September|October|November|December
year: <1850-2024>|<1950-2024>|<1990-2024>
two: 0<1-9>|<10-12>
date: <year>-<two>-<10-28>|<1-28> <month> <year>|<month> <1-28>, <year>|<10-28>/<two>/<year>|<month> <year>
soon: <2022-2031>-<two>-<10-28>|<1-28> <month> <2022-2031>|<two>/<2022-2031>|<10-28>.<two>.<2022-2031>
time: <5-23>:<10-59>|<1-12>:<10-59> pm|<5-11>:<10-59> am
sign: $|$|€|£
price: <sign><1-99>.<10-99>|<sign><1-30>.99|<sign><2-2500>|<1-400>.<10-99>|<2-900> EUR|<2-900> USD
tag: <sign><1-99>.<10-99>|<sign><1-30>.99|<sign><2-900>|<1-60>.<10-99>
phone: 555-<1000-9999>|<200-999>-555-<1000-9999>|0<20-99> <1000-9999> <1000-9999>
web: www.<made>.com|<made>.org|www.<made><noun>.net|<made>.co.uk
code: <L><L>-<100-9999>|<L><10-999>|<L><L><L><10-99>|<1000-99999>|<L><1-9><L>-<10-999>|<100-999>-<L><L>
measure: <2-900> <unit>|<0.1-99.0> <unit>|<1-99>%|<1-5000>
unit: mm|cm|m|kg|g|ml|hours|days|units|points|km
L: A|B|C|D|E|F|G|H|J|K|L|M|N|P|R|S|T|V|W|X|Z
colour: red|blue|green|black|white|yellow|orange|purple|grey|brown|pink|silver|gold|navy|beige|teal|olive green
material: >-
  steel|oak|cotton|leather|plastic|aluminium|glass|wool|ceramic|rubber|brass|silk|titanium|linen|
  carbon fibre|copper|pine|polyester|cast iron|nylon|stainless steel|marble|paper
ingredient: >-
  sugar|salt|wheat|butter|cocoa|rice|tomato|garlic|oats|honey|almonds|ginger|barley|lemon|onion|
  olive oil|yeast|corn|beans|pepper|chicken|cream|potato|coconut|basil|water|palm oil|mushroom
flavour: vanilla|cherry|lemon|mint|caramel|chocolate|strawberry|smoke|peach|hazelnut|mango|apple|cinnamon|sea salt
genre: thriller|romance|comedy|science fiction|fantasy|horror|mystery|drama|adventure|biography|western|crime
industry: >-
  retail|banking|aerospace|software|mining|insurance|fashion|telecommunications|agriculture|energy|
  construction|shipping|publishing|pharmaceuticals|tourism
goods: >-
  shoes|furniture|toys|tools|snacks|stationery|electronics|cosmetics|bicycles|kitchenware|clothing|
  drinks|jewellery|lighting|tyres|phones|luggage|bread|watches|paint|pet food|batteries
adjective: >-
  golden|silent|wild|blue|little|royal|iron|lucky|northern|bright|hidden|last|happy|crimson|swift|
  old|green|broken|pure|grand|midnight|electric|gentle|lost|bold|silver|urban|frozen|true|distant|
  red|smart|rapid|fresh|dark|sunny|noble|secret|classic|brave
noun: >-
  river|fox|harbor|star|garden|falcon|stone|moon|crown|forest|anchor|tiger|valley|storm|lantern|
  bridge|arrow|meadow|comet|island|wolf|summit|rose|shadow|pilot|orchard|wave|knight|ember|mill|
  horizon|otter|castle|spark|journey|willow|compass|dragon|echo|prairie|bear|mirror|tide|raven|
  promise|maple|voyager|dream|canyon|bell
name: >-
  <Made>|<Made>|<Made>|<Made>|<Made>|<Made> <Made>|<Made> <Noun>|<Made> <Noun>|<Noun>|<surname>'s|
  <Adjective> <Noun>|<Adjective> <Noun>|<Noun><noun>|<Made> <L><10-900>|<Made> <edition>|<Made> <Made>|
  <Made> <Noun> <edition>|The <Adjective> <Noun>|<Noun> of the <Adjective> <Noun>|<surname> <Noun>|
  <L><L>-<100-9999>|<Noun> & <Noun>|The <Noun> of <Made>|<Adjective> <Made>
edition: Pro|Max|Classic|Plus|Mini|Original|Gold|II|Lite|Reserve|Ultra|One
onset: b|c|d|f|g|h|j|k|l|m|n|p|r|s|t|v|w|z|br|cr|dr|fl|gr|kl|pl|qu|sh|st|tr|th|ch|l|m|n|r|t|v
vowel: a|e|i|o|u|a|e|i|o|a|e|o|ai|ou|ea|y
coda: n|r|l|s|x|m|t|nd|rk|ll|st|n|r
made: >-
  <onset><vowel><onset><vowel>|<onset><vowel><onset><vowel><coda>|<onset><vowel><coda><vowel><coda>|
  <onset><vowel><coda><onset><vowel>|<onset><vowel><onset><vowel><onset><vowel>|
  <vowel><coda><vowel><onset><vowel><coda>
