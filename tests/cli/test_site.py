def test_site_says_how_many_words_it_took_from_a_list_and_the_first_few(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("lexiguess.site.build.build", lambda *_, **__: None)
    (tmp_path / "class.txt").write_text("whale\nox\ntiger\nelephant\ncat\nzebra\ncat\n")
    outcome = cli("site", tmp_path / "site", "--words", tmp_path / "class.txt", "--answers", tmp_path / "class.txt")
    [said] = outcome.out.split("Took ")[1:]
    assert said.startswith("6 words from")
    assert "WHALE, OX, TIGER, ELEPHANT, CAT, …" in " ".join(said.split())
    assert "Took" not in cli("site", tmp_path / "site").out
