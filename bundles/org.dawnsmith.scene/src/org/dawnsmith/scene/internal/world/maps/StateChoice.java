package org.dawnsmith.scene.internal.world.maps;

import java.util.Map;
import org.dawnsmith.scene.internal.world.Scene;

/** Which of a mission's states a scene shows. */
public sealed interface StateChoice {
  StateChoice ALL = new All();
  StateChoice ENABLED = new Enabled();

  /**
   * @param bubble as {@link Scene#bubbles} lists it
   */
  boolean shows(Bubble bubble, BubbleState state);

  record All() implements StateChoice {
    @Override
    public boolean shows(Bubble bubble, BubbleState state) {
      return true;
    }
  }

  record Enabled() implements StateChoice {
    @Override
    public boolean shows(Bubble bubble, BubbleState state) {
      return state.enabled();
    }
  }

  /**
   * One state of each bubble, both by ordinal. A bubble with no choice shows its first enabled
   * state, or else its first.
   */
  record OnePerBubble(Map<Integer, Integer> chosen) implements StateChoice {
    public OnePerBubble {
      chosen = Map.copyOf(chosen);
    }

    @Override
    public boolean shows(Bubble bubble, BubbleState state) {
      int usual =
          bubble.states().stream()
              .filter(BubbleState::enabled)
              .mapToInt(BubbleState::ordinal)
              .findFirst()
              .orElse(0);
      return state.ordinal() == chosen.getOrDefault(bubble.ordinal(), usual);
    }
  }
}
