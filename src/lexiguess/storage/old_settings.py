"""The migration of settings that only named their letters and their word list.

Such are those of a database up to revision 2, and of a static site's games and challenge links in version 1.
"""

from typing import Any

from lexiguess.words.released_letters import released_alphabet

_BUNDLED_LISTS = """
017d14 02dedc 049d48 04d904 0578e3 07b443 09d009 09e54d 0a64ea 0bffe0 0ca2c8 0cc6af 0e0884 0e4260 0ff073 134967 13d57e
164972 1a7a17 1ad37d 1bff55 1daa1c 1e33cd 22a232 23696b 2515ab 2656d2 266cfe 270103 27b1d8 2aa5a9 2b184d 2c3edb 2d366b
2dde48 2ee1e2 2f2b07 30c9a1 31fcf5 32d41c 331c29 338e05 33997f 374600 383214 386c37 38cdb1 38dc33 397336 3a3867 3a3e0d
3fb5dc 415649 4156a4 41fe08 435a77 457a43 45f994 47048e 476da3 48f692 49ceb4 4bb1e3 4c4e3f 4d18a1 4e265a 4e942a 4f317f
4fae93 509dab 514242 5226b9 530674 5472b4 55a6d2 57e784 58846e 5cee88 5cf3cf 5ddcd8 5e12bb 5e7001 5e7f0e 5f17d4 613039
61b13d 6200e4 623149 628bf6 62a49f 64cc1a 64e582 66054d 67610d 683d4f 6bde95 6c2b5a 703ce1 722912 7370fb 742e14 767d71
773220 7a6e40 7b5072 7d5089 7e629e 7ec895 7f3344 839fa4 84d692 84e14d 84f2b0 8afa33 8f7559 902a1e 90f21e 90f9d4 917ab0
923b42 934a2f 937e3f 95170f 9556d4 9631f7 964848 96dfd3 97ab7d 986ce0 9900f8 9a4b0d 9d9bfb a0df5a a0ed4d a23853 a28475
a33388 a3593f a38f29 a3f310 a44b49 a5232b a82b60 a861c3 a8f03c a94f21 a983d7 a9d966 aaa942 aefcb1 af98f1 afd95e b0044a
b07614 b33118 b34d37 b3e2c4 b5389c b58dc8 b724ea b7408d ba011c ba8ef7 baa67d bbd2f1 bc260e bcc1c5 bd4067 bffe29 c1b5b6
c21724 c35b8d c3d03f c513d5 c5df3c c650ee c77a91 cbbfef cc680e cd6abf ced41c cefa2d cfd5c3 d3837a d49ffb d504bd d6ff06
d84c13 da5053 dbef3b dc1d1e dcb276 dce5dc dd961c de2b68 e03b2a e05e72 e23488 e2ff33 e5d535 e6df9b e7299f e8ea8c e912c7
ea2aef eae57e eb18c3 eb6633 ebc211 ebcca1 ec6cad ed4d21 edb5e8 ee569a ef184a ef9448 f11a67 f2f876 f38466 f3cea5 f42d30
f55705 f56da4 f57f8a f61b21 f6adc6 f72dab f9b187 fb8c0d fbb3e1 fbdb8a fc501f fd4f63 fe58ce fedc11
"""
"""How the digest began of each of Wordle's bundled lists, in the releases that wrote such settings."""


def upgraded_settings(kind: str, old: dict[str, Any], word_list: str) -> dict[str, Any]:
    """As revision 3 of a database has them, and version 2 of a site's games and links."""
    new = dict(old)
    new["alphabet"] = released_alphabet(new.pop("lang"), new.pop("accents"), new.pop("spelling", "first-release"))
    if kind == "hangman":
        new["lives"] = new.pop("total_lives")
    else:
        new["bundled"] = word_list[:6] in _BUNDLED_LISTS.split()
        new["gives_first"] = new.get("game") == "sutom"
    return new
