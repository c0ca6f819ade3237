package org.dawnsmith.mods.internal.update;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.RegistryReader;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.mods.EntryChange.Route;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangeRoutesTest {
  private static final Tag TAG = Tag.of(0x200, 0);
  private static final int ROOT = 0x80800500;
  private static final ClassSet CLASSES =
      new ClassSet(
          RegistryReader.read(
              Path.of("registry.json"),
              """
              {"format": "sunrise-tag-registry", "version": 1, "build": {"id": "86657"}, "classes": [
               {"class": "0x80800500", "name": "root", "size": 32, "fields": [
                {"name": "float", "offset": 0, "type": "f32"},
                {"name": "whole", "offset": 4, "type": "u32"},
                {"name": "reference", "offset": 8, "type": "tagref"},
                {"name": "light", "offset": 12, "type": "struct", "struct": "0x80800501"},
                {"name": "row", "offset": 16, "type": "struct", "struct": "0x80800502"},
                {"name": "number", "offset": 20, "type": "u32"},
                {"name": "also_hash", "offset": 20, "type": "strhash"}]},
               {"class": "0x80800501", "name": "light", "size": 4, "poke_safe": true,
                "fields": [{"name": "power", "offset": 0, "type": "f32"}]},
               {"class": "0x80800502", "name": "row", "size": 4, "poke_safe": true, "live_tier": 3,
                "fields": [{"name": "x", "offset": 0, "type": "f32"}]},
               {"class": "0x80800503", "name": "vendor", "size": 4, "live_tier": 1, "fields": []}]}
              """));

  @ParameterizedTest
  @CsvSource({
    "0, 1, true, NEXT_LOAD, 1",
    "4, 7, true, NEXT_LOAD, 2",
    "4, 7, false, RESTART, 0",
    "0, 2, false, NEXT_LOAD, 2",
    "0, 8, true, RESTART, 0",
    "12, 13, true, POKE, 1",
    "12, 0, true, NEXT_LOAD, 2",
    "12, 16, true, POKE_FOR_SPAWN, 2",
    "20, 20, true, RESTART, 0",
    "0, 28, true, RESTART, 0"
  })
  void theFieldsOfTheChangedBytesDecide(
      int first, int second, boolean isOfRegistry, Route route, int ranges) {
    var bytes = new byte[32];
    bytes[first] = 1;
    bytes[second] = 1;
    EntryChange change = change(ROOT, isOfRegistry, new byte[32], bytes);
    assertEquals(List.of(route, ranges), List.of(change.route(), change.ranges().size()));
  }

  @Test
  void hostDataMayChangeItsSizeAndNothingElseMay() {
    assertEquals(Route.RESTART, change(ROOT, true, new byte[32], new byte[36]).route());
    assertEquals(Route.HOST_DATA, change(0x80800503, true, new byte[4], new byte[8]).route());
    assertEquals(Route.HOST_DATA, change(0x80809162, true, new byte[4], new byte[8]).route());
  }

  private static EntryChange change(int tagClass, boolean isOfRegistry, byte[] old, byte[] now) {
    return new ChangeRoutes(CLASSES, isOfRegistry ? new ClassSet(List.of()) : CLASSES, Set.of())
        .of(
            new Entry(TAG, tagClass, TestGame.STRUCTURED, old.length, Entry.Origin.INSTALLED),
            TagData.wrap(TAG, old),
            TagData.wrap(TAG, now));
  }
}
