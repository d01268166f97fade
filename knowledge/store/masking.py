"""Masks the passwords, tokens and keys in text that someone has pasted.

A commit's hash, a digest and a name in code must stay, since questions are about them. So a secret is known
by where it stands, or by a form that nothing else has.
"""

import re

MASK = "***"

_PASSWORD = r"(?:pass(?:word|wd|phrase)|[_.-]pass|\bpass(?==)|pwd)"
_TOKEN = (
    r"(?:token|secret|credentials?|signature|\bsig|_auth|session_?id|\bkey(?==)"
    r"|(?:api|access|secret|private|account|auth|license|master|signing|encryption)[ _-]?key(?:_base)?"
    r"|(?-i:[A-Z]_KEY))"
)
_IS = r"""\\?["']?[ \t]{0,3}(?:=>|=(?!=)|:(?!:))[ \t]{0,3}"""
_NO_SECRET = r"(?!(?:none|null|nil|undefined|true|false|yes|no|str|string)\b(?![-!@#$%]))"
_BARE = r"""[^\s"'`&;,)]"""
_NOT_A_WORD = r"(?![a-z]{1,19}[.,?!]?(?:\s|$))"  # "Invalid token: malformed" holds none

# In each, the group is what stays: the words that lead up to the secret.
_SECRETS = [
    re.compile(pattern, re.IGNORECASE | re.ASCII)
    for pattern in (
        r"(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)(?s:.*?)(?=-----END|\Z)",
        # A password may hold @ and /, but http://host:8080/@scope/name has none.
        r"(://[^\s:/@]{0,200}:)(?!\d{1,5}[/?])\S{1,500}(?=@)",
        r"(://)[\w.~%-]{16,500}(?=(?::\*{3})?@)",
        r"((?<![\w:/.-])[\w.-]{1,64}:)(?!//)[^\s@]{1,200}(?=@(?:tcp\(|[a-z][\w-]*\.[a-z]))",
        r"((?<!\S)(?:-u|--user)[ =]['\"]?[\w.@-]{1,64}:)[^\s'\"]+",
        r"(hooks\.slack[\w.-]{1,30}/|discord(?:app)?\.com/api/webhooks/)[\w/-]+",
        rf"""(authorization{_IS}["']?(?:bearer|basic|token) )[\w.~+/=-]+""",
        rf"(\b(?:bearer|basic) )(?=[a-z]*+[\w.~+/-]*[\d=]){_NOT_A_WORD}[\w.~+/=-]{{12,}}",
        rf"""(\bcookie{_IS}["']?)[\w.-]+=[^\s"';]+(?:; ?[\w.-]+=[^\s"';]+)*""",
        rf"""({_PASSWORD}{_IS}\\?(?P<quote>["'`]))(?:(?!(?P=quote)).)+""",
        rf"""({_PASSWORD}{_IS}){_NO_SECRET}[^\s"'`]+""",
        rf"""(--{_PASSWORD} ["']?|\b{_PASSWORD} (?:is |was )?["'`]?(?=[a-z]\S*\d)){_NOT_A_WORD}{_BARE}+""",
        rf"""({_TOKEN}(?:=|{_IS}\\?["'`]|{_IS}{_NOT_A_WORD})){_NO_SECRET}{_BARE}{{8,}}""",
        rf"""({_TOKEN} (?:is |was )?["'`]?)(?=[\w+/-]*\d)[\w+/=-]{{16,}}""",
        r"()(?<![\w-])(?-i:(?:gh[pousr]|github_pat|npm|hf|[sr]k_(?:live|test)|whsec)_(?=[a-z_]*[A-Z\d])\w{16,}"
        r"|(?:xox[a-z]|xapp|gl(?:pat|dt|rt))-[\w.-]{8,}|(?:sk|pypi)-(?=[a-z-]*[A-Z\d])[\w-]{20,}"
        r"|A[KS]IA[A-Z\d]{16}|AIza[\w-]{30,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|SG\.[\w-]{16,}\.[\w-]{16,})",
        # A long run of random letters in both cases, with digits scattered among them
        r"()(?<![a-z\d])(?=[a-z\d]{32})(?=(?:[a-z]*+\d++){3})(?-i:(?=[a-z\d]*[A-Z])(?=[A-Z\d]*[a-z])"
        r"(?![A-Za-z\d]*[a-z]{7}))[a-z\d]+",
    )
]


def mask_secrets(text: str) -> str:
    for secret in _SECRETS:
        text = secret.sub(lambda found: found[1] + MASK, text)
    return text
