// Generated from protocol/schema.json by `make schema`. Don't edit it.
export const CHOICES = {"tiles":[9,10,12],"one_die":["high_closed","low_total","never"],"split":["any","faces","single"],"scoring":["sum","count","digits"],"goal":["lowest_total","most_rounds","most_shuts","first_shut"],"rounds":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20],"shut_wins_round":[true,false],"start":["all","low","high","odd","even"],"two_at_most":[true,false]};
export const DEFAULT_RULES = {"tiles":9,"one_die":"high_closed","split":"any","scoring":"sum","goal":"lowest_total","rounds":5,"shut_wins_round":true,"start":"all","two_at_most":false};
export const ODDS_RULES = ["tiles","one_die","split","scoring","goal","start","two_at_most"];
export const PARTY_RULES = ["tiles","one_die","split","scoring","rounds","start","two_at_most"];
export const GOAL_COUNTS = {"lowest_total":["total","rounds_won"],"most_rounds":["rounds_won","shuts"],"most_shuts":["shuts"],"first_shut":["shuts"]};
export const START_TILES = {"all":[1,2,3,4,5,6,7,8,9,10,11,12],"low":[1,2,3,4,5,6],"high":[4,5,6,7,8,9,10,11,12],"odd":[1,3,5,7,9,11],"even":[2,4,6,8,10,12]};
export const LEVELS = ["easy","medium","expert"];
export const CODE_ALPHABET = "BCDFHJKMNPQRTVWX2345679";
export const DAYS_TO_CATCH_UP = 6;
export const HURRIED_SECONDS = 30;
export const LISTED_SECONDS = 30;
export const LONGEST = {"name":24,"title":60,"lobby":40,"about":200};
export const LOOK_ALIKES = {"8":"B","Z":"2","S":"5","G":"6","В":"B","С":"C","Н":"H","Ј":"J","К":"K","М":"M","Р":"P","Т":"T","Х":"X","Ѕ":"5","З":"3","Б":"6","Β":"B","Η":"H","Κ":"K","Μ":"M","Ν":"N","Ρ":"P","Τ":"T","Χ":"X","Ζ":"2","ー":"-"};
export const MAX_TRANSFER_BYTES = 262144;
export const QUICK_TITLE = "Quick play";
export const REACTIONS = {"atOnce":3,"everyMs":2000};
