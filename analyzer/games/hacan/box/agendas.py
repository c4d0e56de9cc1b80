"""The political cards."""

from analyzer.games.hacan.box import rows_beside

ROWS = rows_beside(__file__)
AGENDAS = [row["agenda"] for row in ROWS]
AGENDA_COUNT = len(AGENDAS)
named = AGENDAS.index

# The laws that a rule of the board names.
CHECKS_AND_BALANCES = named("Checks and Balances")
CLOSING_THE_WORMHOLES = named("Closing the Wormholes")
CODE_OF_HONOR = named("Code of Honor")
COLONIZATION_LICENSING = named("Colonization Licensing")
CONVENTIONS_OF_WAR = named("Conventions of War")
CORE_STABILITY = named("Core Stability")
COUNCILS_CENSURE = named("Council's Censure")
CROWN_OF_THALNOS = named("Crown of Thalnos")
FLEET_REGULATIONS = named("Fleet Regulations")
FORCED_INDEPENDENCE = named("Forced Economic Independence")
FREE_TRADE = named("Free Trade")
HOLY_PLANET = named("Holy Planet of Ixth")
HUMANE_LABOR = named("Humane Labor")
IMPERIAL_ACADEMY = named("Imperial Academy")
IMPERIAL_PEACE = named("Imperial Peace")
LIMITS_TO_POWER = named("Limits to Individual Power")
MINISTER_OF_POLICY = named("Minister of Policy")
PLANETARY_SECURITY = named("Planetary Security")
PROPHECY_OF_IXTH = named("Prophecy of Ixth")
REGRESSIVE_RHETORIC = named("Regressive Rhetoric")
REGULATED_CONSCRIPTION = named("Regulated Conscription")
RESEARCH_GRANT = named("Research Grant")
RESOURCE_MANAGEMENT = named("Resource Management")
SCIENCE_SPEAKER = named("Science Community Speaker")
SUBSIDIZED_STUDIES = named("Subsidized Studies")
TECHNOLOGY_TARIFFS = named("Technology Tariffs")
TRAFFIC_TARIFFS = named("Traffic Tariffs")
UNCONVENTIONAL_WEAPONS = named("Unconventional Weapons")
WORMHOLE_RECONSTRUCTION = named("Wormhole Reconstruction")
