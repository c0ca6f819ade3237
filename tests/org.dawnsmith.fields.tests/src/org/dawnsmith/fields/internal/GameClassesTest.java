package org.dawnsmith.fields.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fields.internal.data.PlacedField;
import org.dawnsmith.fields.internal.data.TagPointer;
import org.dawnsmith.fixtures.Damage;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.junit.jupiter.api.Test;

/** Holds our own descriptions to themselves, and to the tags of a second implementation. */
class GameClassesTest {
  private final ClassSet classes = KnownClasses.installed().declared();
  private final Catalog game = Harbor.game();

  @Test
  void fieldsLieInsideTheirClassApartAndUnderNamesOfTheirOwn() {
    assertEquals(List.of(), KnownClasses.installed().leftOut());
    for (TagClass described : classes.all()) {
      List<ClassMember> members = classes.members(described.id());
      assertEquals(described, classes.named(described.name()).orElseThrow());
      assertEquals(
          described.fields().size(),
          members.stream().map(ClassMember::name).distinct().count(),
          described.name());
      int end = 0;
      for (ClassMember member : members) {
        assertTrue(member.offset() >= end, described.name() + "." + member.name());
        assertTrue(
            member.field().element() == 0 || classes.sizeOf(member.field().element()) > 0,
            member.name());
        end = member.offset() + member.width();
      }
      assertTrue(!described.hasSize() || end <= described.size(), described.name());
      String key = described.traits().keyField();
      assertTrue(key == null || members.stream().anyMatch(member -> member.name().equals(key)));
    }
  }

  @Test
  void theTagsOfASecondImplementationAreAsDescribed() {
    var wrong = new ArrayList<String>();
    int links = 0;
    for (Tag tag : Damage.tagsOf(game)) {
      if (classes.of(game.entry(tag)).isEmpty()) {
        continue;
      }
      TagData data = game.read(tag);
      ParsedTag parsed = ParsedTag.of(classes, classes.idOf(game.entry(tag)), data);
      parsed.faults().stream()
          .filter(fault -> !fault.cause().contains("not known"))
          // A config's definition can have a payload's class, and then starts otherwise.
          .filter(
              fault ->
                  !(game.isOfClass(tag, Classes.CONFIG)
                      && fault.offset() == data.pointer(0x18).orElse(-1)))
          .forEach(
              fault ->
                  wrong.add(tag + " " + classes.of(game.entry(tag)).get().name() + " " + fault));
      for (TagPointer pointer : parsed.pointers()) {
        int element =
            parsed.fieldsAt(pointer.at()).stream()
                .mapToInt(field -> field.member().field().element())
                .sum();
        if (pointer.kind() == TagPointer.Kind.ARRAY
            && element != 0
            && element != data.i32(pointer.target() + 8)) {
          wrong.add(tag + " has other rows at " + pointer.at());
        }
      }
      for (PlacedField field : parsed.references()) {
        Tag target = data.tagAt(field.offset());
        if (field.member().encoding() != Encoding.WIDEREF && !target.isNone()) {
          List<Integer> allowed = field.member().field().details().targets();
          if (game.find(target)
              .filter(entry -> allowed.isEmpty() || allowed.contains(entry.reference()))
              .isEmpty()) {
            wrong.add(tag + " " + field.member().name() + " names " + target);
          }
          links++;
        }
      }
    }
    assertEquals(List.of(), wrong);
    assertTrue(links > 50);
  }
}
