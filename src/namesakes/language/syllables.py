"""Chinese characters and Korean syllables: their variants, Latin spellings, and use in names."""

import re
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

from namesakes.language.frequencies import words_by_frequency
from namesakes.language.words import fold

VARIANTS_FILE = Path(__file__).with_name("han_variants.txt")
HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff]")
HANGUL = re.compile("[\uac00-\ud7a3]")


def _characters(text: str) -> frozenset[str]:
    return frozenset("".join(text.split()))


SURNAMES = _characters(
    """王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖萧田董袁潘于蒋蔡余杜叶程苏魏
    吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦傅付方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱
    严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符
    舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓
    古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇
    桑郎甄丛仲虞敖巩佘池查麻苑迟邝洪赖朴区
    김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민진나지엄채원천방공
    현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용"""
)
DOUBLE_SURNAMES = frozenset(
    "欧阳 司马 诸葛 上官 司徒 东方 皇甫 慕容 夏侯 令狐 남궁 황보 제갈 선우 독고 사공 서문".split()
)
NAME_ENDINGS = _characters(
    """明博华强军平杰辉峰锋伟刚勇涛斌波宇浩凯健俊飞鹏超龙林森松柏东国民生文武忠义良德志雄豪毅宏鸿洪江海
    山川亮晖旭阳晨昊轩然泽霖霞丽娟芳燕敏静玲红梅兰英萍秀珍琴云莲芬莉婷慧颖琳洁雪倩怡欣瑶璐娜丹蓉薇君
    荣贵祥瑞福康庆春秋冬清源铭鑫磊彬哲翔航远达凡宁安玉珠凤花香芝菊媛妍琪涵萱彤"""
)
"""Characters that often end a given name, and are seldom a word alone."""

# As surnames, these are not read or spelled as usual.
_AS_SURNAME = {
    **{"曾": "zeng", "单": "shan", "解": "xie", "仇": "qiu", "区": "ou", "查": "zha", "朴": "piao"},
    **{"翟": "zhai", "覃": "qin", "缪": "miao", "沈": "shen", "吕": "lv lyu", "乐": "yue"},
    **{"이": "lee yi rhee", "박": "park", "최": "choi", "임": "lim", "노": "roh noh", "오": "oh"},
    **{"안": "ahn", "유": "ryu", "우": "woo", "아": "ah", "서": "suh", "손": "sohn", "고": "koh"},
}
# For each part of a Korean syllable, in Unicode's order, the spellings in use. "-" is none.
_ONSETS = "g,k kk,gg n d,t tt r,l m b,p pp s,sh ss - j,ch jj ch k t p h".split()
_VOWELS = """a ae ya yae eo,u,o,ou e yeo,yu,yo,you ye o wa wae oe,oi yo u,oo,ou wo,wu we wi,ui
yu,yoo,you eu,u ui,ee,i i,ee""".split()
_CODAS = "- k,g k k n n n t l k m l l l l l m p,b p t t ng t t k t p t".split()
_PINYIN = re.compile(
    r"(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])(?:[iu]?(?:ang|an|ao|ai|a)|i?ong|[ei]ng?|un|ou|ei|"
    r"i[eu]|u[eio]|[eiou])){1,2}"
)


@cache
def _simple_forms() -> dict[int, str]:
    return {ord(pair[0]): pair[1] for pair in VARIANTS_FILE.read_text("utf-8").split()}


def simplified(text: str) -> str:
    """Of the same length, with one form for 偉 and 伟, and for 邊, 辺 and 边."""
    return text.translate(_simple_forms()) if HAN.search(text) else text


@lru_cache(maxsize=1 << 14)
def spellings(character: str) -> frozenset[str]:
    """In lower-case Latin letters: pinyin, kana as Hepburn has them, Korean in any usual way."""
    found = {fold(character), *_AS_SURNAME.get(character, "").split()}
    if HANGUL.match(character):
        onset, rest = divmod(ord(character) - 0xAC00, len(_VOWELS) * len(_CODAS))
        vowel, coda = divmod(rest, len(_CODAS))
        parts = (one.split(",") for one in (_ONSETS[onset], _VOWELS[vowel], _CODAS[coda]))
        found |= {"".join(choice).replace("-", "") for choice in product(*parts)}
    return frozenset(filter(str.isalpha, found))


def is_pinyin(key: str) -> bool:
    return bool(_PINYIN.fullmatch(key))


def is_word(characters: str, language: str) -> bool:
    """Whether two or more simplified characters are a word of "zh" or "ja"."""
    return characters in _words(language)


@cache
def _words(language: str) -> frozenset[str]:
    listed = " ".join(word for _, words in words_by_frequency(language) for word in words)
    return frozenset(word for word in simplified(listed).split() if word[1:])
