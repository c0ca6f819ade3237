package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import java.util.List;
import org.junit.jupiter.api.Test;

class TagsCommandTest extends OnTheSample {
  @Test
  void aMeshLeadsToItsTextureAndBack() {
    String mesh = only("--class", "mesh", "--name", "ANCHOR", "tag");
    String material = only("--class", "808071e8", "--used-by", mesh, "tag");

    assertEquals(material, only("--class", "material", "--used-by", "anchor", "tag"));
    assertEquals(material, only("--class", "material", "--uses", "verdigris:texture", "tag"));
    assertEquals("verdigris:texture", only("--class", "32/1", "--used-by", material, "name"));
    assertEquals("anchor", only("--class", "static-mesh", "--uses", material, "name"));
    assertTrue(ok("tags", "--uses", material).matches(mesh + "  anchor +Static mesh, \\d+ bytes"));
    assertEquals(0, run("tags", "--json", "--uses", mesh).json().getAsJsonArray().size());
  }

  @Test
  void everyEntryIsListedOnceAndWrongOptionsAreRefused() {
    List<String> tags = ok("tags").lines().map(line -> line.substring(0, 8)).toList();

    assertEquals(tags.stream().sorted().distinct().toList(), tags);
    assertEquals(tags.size(), run("tags", "--json").json().getAsJsonArray().size());
    assertEquals(2, run("tags", "--class", "materal").code());
    Shell.Result missing = run("tags", "--uses", "81FFFFF0");
    assertEquals(1, missing.code());
    assertTrue(missing.err().contains("81FFFFF0 is not in the game"), missing::toString);
  }

  @Test
  void entriesWithoutAClassAreNamed() {
    assertEquals(ok("tags", "--class", "24/0"), ok("tags", "--class", "tome"));
    assertTrue(ok("tags", "--class", "26/7").contains("Collision packfile, "));
    assertEquals(List.of(), ok("tags").lines().filter(line -> line.contains(" Type ")).toList());
  }

  private String only(String option, String value, String second, String other, String property) {
    JsonArray found = run("tags", "--json", option, value, second, other).json().getAsJsonArray();
    assertEquals(1, found.size(), found::toString);
    return text(found.get(0).getAsJsonObject(), property);
  }
}
