"""What a chart's realms and nodes are called. Provinces and Areas stay as the map prints them."""

import re

from plancia.engine.text import Text, text
from plancia.games.europa.targets.chart import ChartKind, Node, Visit

_PLAYABLE = (
    *("aragon", "austria", "barbary", "bohemia", "brandenburg", "burgundy", "byzantium", "castile", "denmark"),
    *("england", "france", "germany", "horde", "hungary", "italy", "kalmar", "lithuania", "mamluks", "muscovy"),
    *("netherlands", "norway", "novgorod", "ottomans", "papal-states", "persia", "poland", "portugal", "scotland"),
    *("sweden", "teutonic-order", "ulm", "venice"),
)
_OTHERS = (
    *("adal", "ajuuraan", "albania", "aq-qoyunlu", "basra", "bavaria", "benin", "bosnia", "bremen", "brittany"),
    *("brunswick", "crimea", "cyprus", "djerid", "ethiopia", "florence", "frankfurt", "genoa", "georgia", "granada"),
    *("hamburg", "hormuz", "japan", "kazan", "kilwa", "knights", "kongo", "liege", "livonian-order", "lorraine"),
    *("madagascar", "magdeburg", "mantua", "milan", "moldavia", "mongolia", "morocco", "najd", "naples", "navarra"),
    *("nogai", "odoyev", "oirat", "palatinate", "provence", "pskov", "qara-qoyunlu", "ragusa", "riga", "ryazan"),
    *("salzburg", "savoy", "saxony", "serbia", "shirvan", "switzerland", "timbuktu", "tlemcen", "trebizond"),
    *("tunis", "tver", "uzbek", "wallachia", "yemen"),
)
_ONLY_ON_THE_MAP = (
    *("aceh", "ajam", "algiers", "athens", "augsburg", "ava", "ayutthaya", "aztec", "baluchistan", "banten"),
    *("beloozero", "bengal", "bijapur", "bitlis", "brabant", "brunei", "bukhara", "candar", "central-africa"),
    *("central-america", "chagatai", "circassia", "cleves", "cologne", "croatia", "delhi", "demak", "desmond"),
    *("fars", "ferrara", "flanders", "friesland", "fulo", "gazikumukh", "gelre", "gujarat", "hejaz", "holland"),
    *("holstein", "imereti", "inca", "jenne", "kanem-bornu", "karaman", "katsina", "kazakh", "khiva", "korea"),
    *("kurland", "leinster", "lubeck", "mainz", "majapahit", "malacca", "mali", "manchu", "mazovia", "mecklenburg"),
    *("ming", "mughals", "munster", "mushasha", "mutapa", "naxos", "nuremberg", "parma", "pasai", "perm"),
    *("pomerania", "ramazan", "siena", "silesia", "songhai", "stettin", "taungu", "timurids", "transoxiana"),
    *("transylvania", "trier", "tripoli", "tuscany", "tyrone", "vijayanagar", "warsangali", "wolgast", "yarkand"),
    *("yaroslavl", "zaporozhie"),
)
_ALIASES = {
    "brandenburg-prussia": "brandenburg",
    "castile-spain": "castile",
    "great-horde": "horde",
    "muscovy-russia": "muscovy",
    "poland-p-l-commonwealth": "poland",
    "prussia": "brandenburg",
    "russia": "muscovy",
    "spain": "castile",
}
_DESCRIPTIONS = {
    "a-realm-in-the-bot-s-own-capital-area": "realm-at-home",
    "an-npr-in-ireland": "npr-in-ireland",
    "an-npr-next-to-the-english-channel": "npr-by-channel",
    "an-npr-next-to-the-leon-area": "npr-by-leon",
    "an-npr-of-tax-1-in-moscow-ryazan": "npr-in-moscow",
    "an-npr-with-a-land-border-to-the-algiers-area": "npr-by-algiers",
    "every-npr-in-ireland": "npr-all-ireland",
    "opponent-holding-towns-or-vassals-in-at-least-2-of-the-original-elector-areas": "opponent-electors",
    "cleanse-heresy": "cleanse-heresy",
    "raid": "raid",
}


def slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.casefold())) or name


def realm_key(name: str) -> str:
    """Returns one key for all the names of a realm, which is `Realm.key` if it has one."""
    return _ALIASES.get(slug(name), slug(name))


def is_known_realm(name: str) -> bool:
    return realm_key(name) in (*_PLAYABLE, *_OTHERS)


def known_realms() -> list[str]:
    """Returns the known realms' names, as a chart file would give them."""
    return [key.replace("-", " ").title() for key in (*_PLAYABLE, *_OTHERS, *_ALIASES)]


def realm_name(name: str) -> str | Text:
    """Returns a realm's name as a message if the charts know it, or else as it was typed."""
    key = slug(name)
    if key in _PLAYABLE:
        return text(f"europa.realm.{key}")
    return text(f"targets.realm.{key}") if key in (*_OTHERS, *_ONLY_ON_THE_MAP, *_ALIASES) else name


def special_key(node: Node) -> str:
    """Returns which of the bundled charts' descriptions a "special" node has; empty for any other."""
    return _DESCRIPTIONS.get(slug(node.name), "") if node.kind == "special" else ""


def admits(node: Node) -> str:
    """Returns whom a node can point at: only an "npr", only an "opponent", or any "realm"."""
    described = special_key(node)
    return next((whom for whom in ("npr", "opponent") if described.startswith(whom)), "realm")


def description(name: str) -> str | Text:
    key = _DESCRIPTIONS.get(slug(name))
    return text(f"targets.special.{key}") if key else name


def node_name(node: Node) -> str | Text:
    if node.kind in ("owner_of", "realms_in"):
        return text(f"targets.node.{node.kind}", place=node.name)
    return realm_name(node.name) if node.kind == "realm" else description(node.name)


def chart_name(kind: ChartKind) -> Text:
    return text(f"targets.chart.{kind}")


def reason(visit: Visit) -> Text:
    """Returns why a node was passed over, in a few words."""
    said = text(f"targets.no.{visit.outcome}")
    return text(f"targets.via.{visit.substitute}", verdict=said) if visit.substitute else said
