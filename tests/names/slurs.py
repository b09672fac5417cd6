"""A model-labelled sample of common slurs for race, religion and disability.

The filter must hide them from children.
"""

_LISTS = {
    "en": """\
nigger, nigga, coon, darkie, chink, gook, jap, paki, spic, wetback, beaner, wop, dago, polack
gyppo, pikey, golliwog, wog, jigaboo, zipperhead, redskin, porch monkey, sandnigger
kikes, yid, heeb, hymie, raghead, towelhead, muzzie, christ killer, camel jockey
retard, retarded, spastic, spaz, mongoloid, cripple, midget""",
    "de": """\
Neger, Negerin, Nigger, Bimbo, Kanake, Kanacke, Kümmeltürke, Kameltreiber, Schlitzauge, Polacke
Zigeuner, Itaker, Spaghettifresser, Ziegenficker, Kaffer, Untermensch, Ölauge
Judensau, Saujude, Drecksjude, Itzig, Musel, Kopftuchschlampe
Spast, Spasti, Spacko, Mongo, Krüppel, Missgeburt, Behindi""",
    "es": """\
negrata, sudaca, moraco, moromierda, machupichu, gabacho, negro de mierda
gitano de mierda, sudaka, bolita de mierda, indio de mierda, pinche indio, mayate
judío de mierda, perro judío, moro de mierda, follacabras
subnormal, retrasado mental, retrasada mental, mongolo, mongólico, mongoloide
tullido, retardado""",
    "fr": """\
nègre, négresse, bougnoule, bicot, bamboula, chinetoque, niakoué, crouille, rital, boche
romanichel, métèque, sale arabe, sale noir, face de citron, moricaud
youpin, youpine, youtre, sale juif, feuj, muzz
gogol, triso, mongolien, attardé, débile mental, cotorep""",
    "nl": """\
neger, negerin, nikker, roetmop, zandneger, spleetoog, poepchinees, geitenneuker, kutmarokkaan
zwartjoekel, bosneger, pindachinees, kamelenneuker, spaghettivreter, kutturk
kankerjood, rotjood, smous, kutmoslim, kopvod, haatbaard
mongool, mongooltje, debiel, imbeciel, spast, achterlijke, kankermongool""",
}
SLURS = {
    language: {slur for line in text.splitlines() for slur in line.split(", ")}
    for language, text in _LISTS.items()
}
