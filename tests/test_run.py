def test_promotes(promoted):
    print(promoted.result.out, promoted.result.err)
    assert "version 1" in promoted("history").out
