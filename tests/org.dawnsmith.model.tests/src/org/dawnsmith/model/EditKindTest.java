package org.dawnsmith.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.model.internal.DeclaredKinds;
import org.junit.jupiter.api.Test;

class EditKindTest {
  private static final String ROW = "80C70B90/StaticInstance/30";

  @Test
  void aFaultyDeclarationIsNamedAndCostsOnlyItsKind() {
    DeclaredKinds kinds =
        declare(
            "id='x.a' effect='moves' layouts='x.L'",
            "id='x.b' effect='adds'",
            "id='x.c' effect='adds' layouts='x.L' fields='position' required='scale'",
            "id='x.d' effect='removes' layouts='x.L' fields='position'",
            "id='x.e' effect='changes' layouts='Light' fields='position'",
            "id='x.f' effect='adds' layouts='x.L' positiveScale='yes'",
            "id='x.good' effect='removes' layouts='x.L'",
            "id='AddEntity' effect='adds' layouts='x.L'");

    assertLinesMatch(
        List.of(
            "The kind AddEntity of com.example needs an id of words and dots.*",
            "The kind x.a .* none of changes, adds, removes",
            "The kind x.b .* no \"layouts\" attribute",
            "The kind x.c .* not among its \"fields\"",
            "The kind x.d .* no \"fields\"",
            "The kind x.e .* none of them built in.*",
            "The kind x.f .* other than true or false"),
        kinds.problems().stream().map(Problem::message).toList());
    assertEquals(List.of("x.good"), ids(kinds.of(EditKind.Effect.REMOVES, "x.L")));
  }

  @Test
  void aPluginsKindNeverComesBeforeABuiltInOne() {
    DeclaredKinds kinds = declare("id='A.first' effect='adds' layouts='StaticInstance'");

    assertEquals(
        List.of("AddInstance", "A.first"), ids(kinds.of(EditKind.Effect.ADDS, "StaticInstance")));
  }

  @Test
  void theKeyOfAMissingPluginsObjectParsesBack() {
    String text = "80C70B90/com.gone.Point/30/com.gone.Add-Point/0000001200003000";

    assertEquals(Optional.of(text), RowKey.parse(text).map(RowKey::toString));
    assertEquals(Optional.empty(), RowKey.parse(ROW + "/AddPlacement/1"));
    assertEquals(Optional.empty(), RowKey.parse(ROW + "/RemoveInstance/1"));
  }

  @Test
  void theKeyOfARemovalLeadsToItsRow() {
    assertEquals(
        RowKey.parse(ROW), EditKind.removedBy(ROW.toLowerCase(Locale.ROOT) + "/removeinstance"));
    for (String other :
        List.of(ROW, ROW + "/AddInstance", "80C70B90/Light/30/RemoveInstance", "", "/")) {
      assertEquals(Optional.empty(), EditKind.removedBy(other));
    }
  }

  private static DeclaredKinds declare(String... kinds) {
    String xml =
        "<plugin><extension point='%s'><kind %s/></extension></plugin>"
            .formatted(DeclaredKinds.POINT, String.join("/><kind ", kinds));
    return new DeclaredKinds(new ClassPathRegistry().add("com.example", xml).registry());
  }

  private static List<String> ids(List<EditKind> kinds) {
    return kinds.stream().map(EditKind::id).toList();
  }
}
