def test_a_variant_lists_what_each_pile_takes(client):
    variant = client.get("/api/variants/penta").json()
    column, foundation = (variant["builds"][variant["piles"][pile]] for pile in ("t3", "f4"))
    assert column["takes"]["9D"] == ["8C", "8D", "8H", "8S"]
    assert foundation["takes"][""] == foundation["takes"]["KD"] == ["AC", "AD", "AH", "AS"]


def test_a_state_is_never_cached(post):
    assert "no-store" in post("/api/games", {"variant": "penta"})["Cache-Control"]
