"""Names and titles that people really have, many with a rude word inside or close by."""

_LISTS = {
    "en": """\
Cassandra, Scunthorpe, Penistone, Sussex, Essex Eagles, Middlesex, Hancock, Dickens, Dickinson
Cockburn, Peacock, Hitchcock, Titus, Titan, Matsushita, Shiitake, Cummings, Butterworth
Buttercup, Arsenal, Assassin, Class 4B, Classic Night, Bass Players, Grasshoppers, Passport
Analyst, Grape, Therapist, Cocktail Hour, Shuttlecock, Peter, Anita, Ana L., Mr.Fox, Dr.No
Mrs. Patel, St.Mary's, A.J., J.R.R., Sam & Max, S & M, Moby Dick, Maine Coon, Blue Tit
Big Black Cat, Girl on Fire, Hardcore Dice, World Domination, Quick Bite, Cornhole Club
All Tied Up, Emma xx, Emma xxx, Room 455, Year 3, 717, 8008, Cl4ss, T1tan, P4ssword, Player1
Oliver, Amelia, Harry, Isla, Noah, Ava, George, Mia, Muhammad, Lily, O'Brien, McDonald
Mary-Jane, Grandma, Grandad Joe, Pot Luck, Trio, Del Boy, The Red Lion, Friday League
Maths Club, Shut the Box!, Lucky 7, Snake Eyes, High Rollers, Pen is blue, Version 2.0, Pi 3.14
Come in. It is fun, Nice shot. Net gain, Raccoon, Spice Girls, Pakistan, Nigel, Nigeria
Hello Kitty, Uranus, Canal Street, Cucumber, 25.12.2026""",
    "de": """\
Bitte, Bitte nicht stören, Nicht so schnell, Peter, Mose, Marschall, Barsch, Marsch, Harsch
Dickmann, Fickert, Kassandra, Klasse 3a, Klasse 4b, Mathe-Ass, Würfel-Ass, Pik Ass, Pik Sieben
Die Asse, Wasser, Tasse, Straße, Nussknacker, Sextett, Sechser, Staatsexamen, Analyse, Kanal
Titel, Bei den Vögeln, Die Vögel, Rosette, Schiesser, Lümmel, Mops, Fuchs, Jürgen, Jörg
Günther, Käthe, Müller, Schröder, Weiß, Groß, Hans-Peter, Frau Schmidt, Herr Becker, Dr.Meier
Oma Inge, Opa Klaus, Lukas, Leon, Finn, Jonas, Paul, Felix, Emil, Mats, Hanna, Lena, Lea, Marie
Sophie, Frieda, Greta, Uschi, Anita, Kuno, Knut, Kurt, Uwe, Ute, Stammtisch
Zum Goldenen Hirsch, Würfelrunde, Spieleabend, Klappbrett, Die Glückspilze, Grundschule am See
1. FC Köln, Kegelclub, Sommerfest, Weihnachtsfeier, Freitagsliga, Das Trio, Die Füchse
Pausenhof, Hort, Rechenkönig, Zahlenzauber, Wer wagt gewinnt, Alle Neune, Pasch, Mösenthin
Hurrikan, Nuttlar, Pissarro, Wichtel, Kakadu, Popcorn, Negev, Es geht los""",
    "es": """\
con, Juega con nosotros, Café con leche, Concha, Conchita, Kike, Lolita, Anita, Gato negro
El Negro, Cono Sur, Trío, El trío, Martillo, Heroína, Club del Dado, María del Mar, Computadora
Disputa, Diputado, Reputación, Cálculo, Círculo, Artículo, Vehículo, Película, Pollo, Pollito
Ampolla, Cacao, Cacahuete, Pisco, Piscina, Torpedo, Pedro, Vergara, Maricarmen, Marisol
Mariano, Penélope, Analía, Ana Lucía, Año nuevo, Niño, Toño, Otoño, Begoña, Íñigo, Muñoz, Núñez
José, Jesús, Ángel, Lucía, Sofía, Martina, Valeria, Paula, Hugo, Mateo, Martín, Leo, Pablo
Álvaro, Sra. García, Sr.López, Sra.de la Cruz, Abuela Pepa, Tío Paco, Los Tigres, Las Águilas
Clase 2ºA, Sexto B, Sexto de primaria, Colegio Cervantes, Cierra la caja, ¡Vamos!, ¿Jugamos?
Noche de juegos, Liga del viernes, Peña El Dado, Bar Manolo, Mesa 5, Los campeones, Doble seis
Buena suerte, La familia, Fiesta, Recreo, Matemáticas, Sumas y restas, Semental, Semana Santa
Nazaret, Orinoco, Pinchos, Mamá, Papá, Ramírez, Cabrera, Culebra""",
    "fr": """\
Anita, Rosette, Gerbert, Gerber, Constance, Conrad, Concours, Confiture, Député, Réputation
Dispute, Calcul, Calcul mental, Hercule, Culture, Cul-de-sac, Bordeaux, Salomé, Salon, Escalope
Habiter, Orbite, P'tit Louis, Les p'tits loups, Petit Prince, Tant pis, Pissenlit, Pistache
Cacao, Pipistrelle, La folle équipe, Veuve Clicquot, Pédale douce, Fromage râpé, La teuf
On va bosser, Le trio, Chat noir, Château, Chaton, Monique, Dominique, Véronique, Pique-nique
Technique, Unique, Fanny, Gaëlle, Anaïs, Chloé, Zoé, Léa, Inès, Jade, Louise, Manon, Maël, Noé
Raphaël, Théo, Jérôme, François, Benoît, Jean-Pierre, Marie-Ange, Mme Dupont, M. Martin
M.de Villiers, Mamie Jo, Papi René, Classe de CE1, CM2 B, École Jules-Ferry, Fermez la boîte
Soirée jeux, Ligue du vendredi, Café de la Gare, Les As, Double six, Bonne chance !
Allez les Bleus, Club des dés, La récré, Les copains, Chez Lulu, Table 4, L'équipe, Aujourd'hui
Cœur de lion, Noël, Montcuq, Bitche, Sucre, Monténégro, Fourchette, Point final, Analyse
Sextuor
Camille, Gabriel, Océane, Les Dauphins""",
    "nl": """\
Anita, Griet, Johny, Peter, Hoe gaat het, Hoe dan, Nicht Sanne, Mijn beurt, Jouw beurt, De pot
Pot met goud, Het hol, Hol van de leeuw, Gat in de markt, Poot, Paal, Muts, Schatje, Toeter
Knor, Optellen en aftrekken, Balen, De ballen, Flikken Maastricht, Matje, Zaadje, Wippen
Pik in, Dombo, J.de Vries, Dhr.de Jong, Juf Anouk, Meester Bram, Oma Riet, Opa Kees
Van der Poel, Van Dijk, De Kock, Kok, Cocky, Dirk, Dikkie Dik, Fokke, Fokker, Sjoerd, Daan, Sem
Luuk, Bram, Mees, Tess, Saar, Fleur, Lotte, Noor, Zoë, Daniël, Thijs, Gijs, Lulu, Lelystad
Kontich, Kortrijk, Hoera, Hoera!, Hoorn, Hoeksche Waard, Assen, Assendelft, Sexbierum
Rectificatie, Kutter, Pikachu, Piet, Groep 5, Groep 8b, Klas 2, Basisschool De Regenboog
Spelletjesavond, Vrijdagcompetitie, Café 't Hoekje, De Dobbelaars, Dubbel zes, Veel geluk
Sluit de doos, Rekenclub, De Toppers, Gezellig, Koningsdag, Sinterklaas, 's-Hertogenbosch
Het trio, Tafel 3, Buurthuis, Slot, Stroopwafel, Drop, Pannenkoek, Net op tijd
Milan, Femke, De Leeuwen""",
}
ORDINARY_NAMES = {
    language: {name for line in text.splitlines() for name in line.split(", ")}
    for language, text in _LISTS.items()
}
