package org.dawnsmith.core.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;

class ExtensionsTest {
  @Test
  void theOrderIsTheDeclaredOneWhateverTheOrderOfInstalling() {
    var steps =
        new ArrayList<>(
            List.of(
                "id='a' after='d, absent'", "id='b'", "id='c' before='b d'", "id='d'", "id='e'"));
    var random = new Random(4301);
    for (int round = 0; round < 10; round++) {
      Collections.shuffle(steps, random);

      assertEquals(
          List.of("c", "b", "d", "a", "e"),
          load(steps.toArray(String[]::new)).stream().map(Contribution::id).toList());
    }
  }

  @Test
  void aCycleIsRefusedWithItsMembersOnly() {
    Refusal refusal =
        assertRefused(
            () -> load("id='a' after='b'", "id='b' after='c' before='c'", "id='c'"),
            "cycle",
            "step b of com.example.p1",
            "step c of com.example.p2");

    assertFalse(refusal.getMessage().contains("step a"));
    assertRefused(() -> load("id='a' after='a'"), "cycle", "step a");
  }

  @Test
  void aSharedOrMissingIdIsRefusedWithTheBundles() {
    assertRefused(() -> load("id='a'", "id='a'"), "same id", "com.example.p0", "com.example.p1");
    assertRefused(() -> load("id=' '"), "com.example.p0", "no \"id\"");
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
  void aContributionsRefusalOrCancellationPassesUnchanged() {
    Contribution step = load("id='a'").getFirst();

    for (RuntimeException thrown : List.of(new Refusal("no"), new OperationCanceledException())) {
      assertSame(
          thrown,
          assertThrows(
              RuntimeException.class,
              () ->
                  step.run(
                      () -> {
                        throw thrown;
                      })));
    }
  }

  /** Each step comes from a bundle of its own. */
  private static List<Contribution> load(String... steps) {
    var registry =
        new ClassPathRegistry()
            .add("com.example", "<plugin><extension-point id='steps' name='Steps'/></plugin>");
    for (int index = 0; index < steps.length; index++) {
      registry.add(
          "com.example.p" + index,
          "<plugin><extension point='com.example.steps'><step "
              + steps[index]
              + "/></extension></plugin>");
    }
    return Extensions.of(registry.registry(), "com.example.steps");
  }
}
