package org.dawnsmith.core.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;

class ExtensionsTest {
  private final List<String> leftOut = new ArrayList<>();
  private ClassPathRegistry registry = withPoint();

  @Test
  void theOrderIsTheDeclaredOneWhateverTheOrderOfInstalling() {
    var steps =
        new ArrayList<>(
            List.of(
                "id='a' after='d, absent'", "id='b'", "id='c' before='b d'", "id='d'", "id='e'"));
    var random = new Random(4301);
    for (int round = 0; round < 10; round++) {
      Collections.shuffle(steps, random);

      assertEquals(List.of("c", "b", "d", "a", "e"), ids(load(steps.toArray(String[]::new))));
    }
  }

  @Test
  void aCycleIsLeftOutAndNamedWithItsMembersOnly() {
    assertEquals(
        List.of("a"), ids(load("id='a' after='b'", "id='b' after='c' before='c'", "id='c'")));
    assertEquals(List.of(), load("id='a' after='a'"));
    assertEquals(
        List.of(
            "These must each run after the next, in a cycle: step b of com.example.p1, step c of com.example.p2",
            "These must each run after the next, in a cycle: step a of com.example.p0"),
        leftOut);
  }

  @Test
  void aSharedOrMissingIdIsLeftOutAndNamedWithTheBundles() {
    assertEquals(List.of("a", "b"), ids(load("id='a'", "id='a'", "id=' '", "id='b'")));
    assertEquals(
        List.of(
            "The step a of com.example.p1 has the same id as the step a of com.example.p0; remove one",
            "The step of com.example.p2 has no \"id\" attribute"),
        leftOut);
  }

  @Test
  void aPluginCannotPushOutWhatIsBuiltIn() {
    registry.add("org.dawnsmith.steps", step("id='a'"));

    List<Contribution> steps = load("id='a'", "id='b' after='a' before='a'");

    assertEquals("[step a of org.dawnsmith.steps]", steps.toString());
    assertEquals(2, leftOut.size());
  }

  @Test
  void aMalformedPluginXmlIsRefused() {
    assertRefused(
        () -> registry.add("com.example.torn", "<plugin><extension"),
        "com.example.torn",
        "malformed");
  }

  @Test
  void aBrokenContributionIsNamed() {
    List<Contribution> steps =
        load("id='a' class='java.util.ArrayList' flag='x'", "id='b' class='no.Such'");
    Contribution first = steps.getFirst();

    assertEquals(List.of(), first.create(List.class));
    assertRefused(() -> first.create(Runnable.class), "step a of com.example.p0", "Runnable");
    assertRefused(
        () -> steps.getLast().create(Runnable.class), "step b of com.example.p1", "no.Such");
    assertRefused(() -> first.number("flag", 10), "step a", "not a number");
    assertRefused(() -> first.call(() -> List.of().getFirst()), "step a", "NoSuchElementException");
  }

  @Test
  void whateverAPluginThrowsNamesItButACancellationPasses() {
    Contribution step = load("id='a'").getFirst();
    for (Throwable thrown :
        List.of(
            Refusal.about("KEY", "no"),
            new NoSuchMethodError("old"),
            new IOException("undeclared"),
            new Error("not implemented"))) {
      assertRefused(
          () -> step.run(() -> sneak(thrown)), "step a of com.example.p0", thrown.getMessage());
    }
    assertRefused(() -> step.call(() -> null), "step a of com.example.p0", "null");
    assertThrows(
        OperationCanceledException.class,
        () -> step.run(() -> sneak(new OperationCanceledException())));
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void sneak(Throwable thrown) throws T {
    throw (T) thrown;
  }

  /** Each step comes from a bundle of its own. */
  private List<Contribution> load(String... steps) {
    for (int index = 0; index < steps.length; index++) {
      registry.add("com.example.p" + index, step(steps[index]));
    }
    IExtensionRegistry filled = registry.registry();
    registry = withPoint();
    return Extensions.of(filled, "com.example.steps", problem -> leftOut.add(problem.message()));
  }

  private static ClassPathRegistry withPoint() {
    return new ClassPathRegistry()
        .add("com.example", "<plugin><extension-point id='steps' name='Steps'/></plugin>");
  }

  private static String step(String attributes) {
    return "<plugin><extension point='com.example.steps'><step "
        + attributes
        + "/></extension></plugin>";
  }

  private static List<String> ids(List<Contribution> steps) {
    return steps.stream().map(Contribution::id).toList();
  }
}
