"""The English that people use to say who they mean."""


def _groups(text: str) -> list[list[str]]:
    return [[w.replace("_", " ") for w in group.split()] for group in text.split(";")]


LINKS = frozenset("of the and for de".split())
"""These may stand inside a name: "Department of the Interior"."""
FILLERS = LINKS | frozenset(
    """a an at in on from to with by as near into about is was are were be been being has have had
    he she they his her their him i my me we our you it its who whom whose that which this there
    where when one guy man woman person someone somebody lady also now then once still some used
    does did do but while since around think know known called named maybe probably perhaps
    work works worked working employed employee job based live lives lived living located resides
    resident native born died b d hails comes came grew up moved studied studies went attended
    graduated graduate alumnus alumna alum plays played playing runs ran leads led heads won wrote
    joined member affiliated associated involved specialises specializes specialising specializing
    expert area former formerly ex current currently retired late famous well noted professional
    pro young old originally mr mrs ms or age aged year years""".split()
)
ALSO_IN_NAMES = frozenset(
    "young old native works area lady man well one graduate professional".split()
)
NOT_ONLY_STATES = frozenset("md ma ms pa la id co de me va mi al".split())
"""Typed without "in" or "from", these are more often a degree or the like."""
VERBS = frozenset(
    """teach teaches taught write writes researches manages managed owns owned sells makes founded
    directs directed serves served practises practices likes loves competes competed""".split()
)
"""These only lead up to the fact, unless nothing follows: "teaches anthropology"."""
GRADES = frozenset("senior junior associate assistant deputy emeritus acting lead sr jr".split())
"""Before a role these are ignored, since people are promoted."""
NEGATIONS = frozenset("not never isnt wasnt doesnt didnt except nor".split())
ORIGINS = frozenset("from born native hails grew originally".split())
"""After one of these, a place is where the person is from."""
PLACINGS = ORIGINS | {"in", "near", "based", "lives"}
LEGAL_FORMS = frozenset(
    "inc incorporated ltd limited llc llp plc corp corporation co gmbh fc".split()
)
INSTITUTIONS = frozenset(
    """university college school institute academy department faculty state hospital clinic center
    centre laboratory company group bank church party council society association foundation club
    studio museum library ministry office agency national royal county city high team
    univ uni dept inst ctr lab labs assn natl""".split()
)
"""They say what sort of body a name belongs to, and nothing on their own."""
PLATFORMS = frozenset(
    """linkedin facebook instagram twitter tiktok youtube google github spotify amazon wikipedia
    pinterest reddit imdb zillow""".split()
)
"""Pages name these far more often as a site than as an employer."""
OFTEN_UNSAID = frozenset("university college company group club team".split())

SPELLINGS = _groups(
    """university univ uni; professor prof; department dept; institute inst; laboratory lab;
    association assn assoc; associate assoc; assistant asst; saint st; mount mt; fort ft;
    center centre ctr; theater theatre; labor labour; defense defence; organization organisation;
    program programme; international intl; national natl; government govt; technology tech;
    senior sr; junior jr; manager mgr; senator sen; governor gov; representative rep;
    reverend rev; captain capt; lieutenant lt; sergeant sgt; colonel col; advisor adviser;
    counselor counsellor; pediatrician paediatrician; mathematics maths math; child children;
    chairman chairwoman chairperson chair; actor actress; goalkeeper goalie;
    businessman businesswoman; congressman congresswoman; spokesman spokeswoman spokesperson;
    founder cofounder; ceo chief_executive; cto chief_technology_officer;
    cfo chief_financial_officer; coo chief_operating_officer; vp vice_president;
    mp member_of_parliament; gp general_practitioner; phd ph_d doctorate; rn registered_nurse;
    cpa certified_public_accountant; ai artificial_intelligence; cs computer_science;
    tv television; it information_technology; hr human_resources;
    ibm international_business_machines; nurse rn; lawyer attorney;
    doctor physician; film movie"""
)
"""Each group is ways to write one thing."""

KINDS_OF_ROLE = _groups(
    """lawyer solicitor barrister counsel law_firm; attorney solicitor barrister counsel law_firm;
    solicitor lawyer; barrister lawyer; judge justice magistrate;
    doctor surgeon cardiologist pediatrician psychiatrist oncologist neurologist dermatologist gp;
    physician surgeon cardiologist pediatrician psychiatrist oncologist neurologist gp;
    dentist dental dds dmd orthodontist; vet veterinarian veterinary; veterinarian vet dvm;
    academic professor lecturer researcher scholar; professor lecturer; lecturer professor;
    researcher professor scientist lecturer; teacher instructor educator schoolteacher taught;
    scientist researcher biologist chemist physicist geologist ecologist astronomer;
    writer author novelist poet playwright essayist; author writer novelist; novelist novel;
    poet poem poetry; journalist reporter correspondent columnist; reporter journalist;
    musician singer guitarist pianist drummer bassist saxophonist violinist composer songwriter;
    singer vocalist; artist painter sculptor illustrator; actor starring starred filmography;
    politician senator congressman mp governor mayor councillor legislator minister;
    priest reverend vicar pastor rector; pastor reverend; soldier sergeant lieutenant colonel;
    footballer football soccer goalkeeper midfielder striker; soccer footballer goalkeeper
    midfielder striker; football footballer goalkeeper midfielder striker quarterback linebacker;
    baseball pitcher infielder outfielder shortstop baseman; player footballer goalkeeper
    midfielder striker quarterback linebacker pitcher infielder outfielder baseman plays played;
    boxer welterweight middleweight heavyweight featherweight; athlete runner sprinter swimmer;
    developer programmer software_engineer; programmer developer software_engineer;
    realtor real_estate; accountant cpa; chef cook; businessman entrepreneur ceo;
    entrepreneur founder; executive ceo cfo cto coo; photographer photo; saxophonist sax;
    pianist piano; drummer drums; climber mountaineer; mountaineer climber; golfer golf;
    student undergraduate freshman sophomore"""
)
"""Whoever types the first word of a group may well mean a person described by one of the rest."""
