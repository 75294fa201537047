"""Relatives in Chinese, Japanese and Korean, where no capital shows a name."""

import re
from collections.abc import Iterator

from namesakes.language.lexicon import any_of
from namesakes.privacy import Private

_HAN, _KANA = "\u4e00-\u9fff", "\u3041-\u3096\u30a1-\u30fc"
# A Chinese or Korean name is a common surname and one or two characters more.
_RELATIVE = re.compile(
    rf"(?:{any_of('chinese_kin')})(?:名叫|叫做|[是为為叫：:，])? ?"
    rf"(?P<chinese>(?:{any_of('chinese_surnames')})[{_HAN}]"
    rf"(?:(?!{any_of('after_chinese_names')})[{_HAN}])?)"
    rf"|(?<![{_HAN}])(?:{any_of('japanese_kin')})(?:[の・、は：]|である)"
    rf"(?P<japanese>[{_HAN}]{{1,5}}(?=さん|氏|君|くん|ちゃん|（)|[{_KANA}]{{2,6}}?(?=さん|くん|ちゃん)"
    rf"|(?<=[・：])[{_HAN}]{{2,5}})"
    rf"|(?<![가-힣])(?:{any_of('korean_kin')})(?:[은는인]|:)? (?!{any_of('not_korean_names')})"
    rf"(?P<korean>(?:{any_of('korean_surnames')})[가-힣]{{2}})"
    r"(?=씨|[은는이가와과을를의도]|[^가-힣]|$)"
)


def relatives_in_unspaced(text: str) -> Iterator[Private]:
    for found in _RELATIVE.finditer(text):
        yield Private(*found.span(found.lastgroup or 0), "relatives", found.start())
