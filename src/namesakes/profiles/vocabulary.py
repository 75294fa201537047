"""The English words that facts are recognised by, in lower case."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


MONTHS = """january february march april may june july august september october november
    december""".split()
SCHOOLS = _set(
    """university univ universities college school academy institute polytechnic conservatory
    conservatoire seminary lyceum gymnasium université universität universiteit universidad
    universidade università hochschule école"""
)
ORGANISATIONS = SCHOOLS | _set(
    """department dept faculty centre center laboratory laboratories lab labs group society
    association foundation trust council committee commission board agency authority bureau
    ministry administration service services corporation corp company co inc ltd llc llp plc gmbh
    ag limited partners associates holdings industries systems technologies solutions consulting
    bank capital ventures insurance hospital clinic library museum gallery theatre theater
    orchestra quartet quintet trio band choir ensemble opera ballet records studios studio press
    publishing media magazine journal times news network club fc united rovers league federation
    union party church cathedral diocese army navy corps force forces regiment infantry cavalry
    police senate congress parliament assembly court project program programme division
    organization organisation institution observatory airlines motors realty fund team
    alliance coalition directorate securities"""
)
AWARDS = _set(
    "award awards prize medal fellowship scholarship trophy oscar grammy emmy obe mbe cbe"
)
# A name followed by one of these is a thing's.
THINGS = (ORGANISATIONS | AWARDS) - _set(
    "news media department dept faculty university univ obe mbe cbe"
) | _set(
    "memorial presidential high middle elementary airport street avenue road park hall building"
)
UNITS = _set(
    "department dept faculty school division group program programme centre center institute"
)
PUBLISHERS = _set("press publishing publishers books review journal times news magazine media")
FIELDS = _set(
    """and & of operations marketing sales engineering finance product products research development
    strategy strategic planning analysis communications technology information science sciences
    studies business human resources people design data security policy public affairs relations
    education music law medicine nursing computing computer mathematics physics chemistry biology
    history innovation growth customer success service services quality legal compliance digital
    global international corporate talent it hr r&d art arts management health athletics"""
)
COUNTRIES = _set(
    """united states kingdom of us usa uk america england scotland wales ireland britain canada
    australia new zealand india germany france italy spain china japan"""
)
RANKS = _set(
    """senior sr junior jr assistant asst associate assoc adjunct visiting emeritus emerita honorary
    distinguished deputy vice acting interim chief executive managing principal lead head general
    founding research postdoctoral post-doctoral doctoral phd graduate staff major brigadier
    lieutenant rear prime state presidential attorney district commanding technical financial
    operating"""
)
PRAISE = _set(
    """former ex late retired current new then famous famed noted notable renowned acclaimed
    celebrated legendary leading prominent eminent award-winning prize-winning best-selling
    bestselling well-known world-renowned internationally nationally highly very most great good
    best top successful talented experienced accomplished respected popular prolific veteran young
    longtime long-time lifelong active passionate dedicated seasoned skilled professional
    full-time part-time local own only also now currently formerly previously recently later
    youngest oldest influential important fellow star avid keen strong original
    aspiring proud first second third innovative last next ever true"""
)
SMALL_WORDS = _set(
    """a an the and or but nor if as at by for from in into of on to with without about after before
    since until while when where why how what who whom whose which that this these those is was are
    were be been being am has have had said says say told did does do not no never so than he she
    his her him hers it its they their them we our us i my me you your there here one two three
    will would can could should may might must such both each every all any some other another
    many more like between during under over through against among per via dear meet ask asked"""
)
OPENERS = SMALL_WORDS | _set(
    "then later now today yesterday also meanwhile however yet recently sadly last"
)
"""They have a capital at the start of a sentence, but are no names."""
KIN_NOUNS = frozenset(
    prefix + noun + plural
    for prefix in ("", "grand", "step")
    for noun in """wife wives husband spouse widow widower son daughter child children kid father
        mother dad mom mum parent brother sister sibling twin uncle aunt cousin nephew niece fiancé
        fiancée fiance fiancee girlfriend boyfriend relative""".split()
    for plural in ("", "s")
) | _set("grandma grandpa granny nana")
WEB_WORDS = _set(
    """home homepage page pages welcome about contact search email e-mail phone tel telephone fax
    biography bio profile obituary wikipedia linkedin facebook twitter instagram youtube imdb amazon
    click view read more posted copyright login menu website http https www com org html photo
    photos web isbn"""
)
ALSO_IN_FIRMS = _set("amazon facebook linkedin twitter instagram youtube home")
NATIONALITIES = _set(
    """afghan albanian algerian american argentine argentinian armenian australian austrian
    bangladeshi belarusian belgian bolivian bosnian brazilian british bulgarian cambodian
    cameroonian canadian chilean chinese colombian congolese croatian cuban cypriot czech danish
    dominican dutch ecuadorian egyptian english estonian ethiopian filipino finnish french georgian
    german ghanaian greek guatemalan haitian hungarian icelandic indian indonesian iranian iraqi
    irish israeli italian ivorian jamaican japanese jordanian kazakh kenyan korean latvian lebanese
    libyan lithuanian malaysian maltese mexican moroccan nepalese nigerian norwegian pakistani
    palestinian peruvian polish portuguese romanian russian rwandan saudi scottish senegalese
    serbian singaporean slovak slovenian somali spanish sudanese swedish swiss syrian taiwanese
    tanzanian thai tunisian turkish ugandan ukrainian uruguayan venezuelan vietnamese welsh zambian
    zimbabwean"""
) | {"new zealand", "south african", "south korean", "sri lankan", "northern irish", "puerto rican"}
