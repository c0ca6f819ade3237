package org.dawnsmith.live.internal.link;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.GameView;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.questions.Answerer;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.Questions;

/**
 * A link's game as views see it, whichever abilities its connection has. No fault of the transport
 * reaches a caller: the game falls silent, and the link ends with the cause. Any thread may use it.
 */
public final class WatchedGame implements GameView {
  private static final Placements NO_ROWS = new Placements();

  private final Contribution transport;
  private final Connection connection;
  private final Questions questions;
  private volatile Optional<Refusal> fault = Optional.empty();

  WatchedGame(Contribution transport, Connection connection) {
    this.transport = transport;
    this.connection = connection;
    questions =
        connection instanceof Answerer answerer
            ? guarded(answerer::questions, new Questions())
            : new Questions();
  }

  /** Whether the connection tells more of the game than its status. */
  public boolean isMirrored() {
    return connection instanceof GameView;
  }

  @Override
  public GameState state() {
    return connection instanceof GameView view
        ? guarded(view::state, GameState.NONE)
        : GameState.NONE;
  }

  @Override
  public void readPlacements(Consumer<Placements> reader) {
    if (!(connection instanceof GameView view && lend(view, reader))) {
      reader.accept(NO_ROWS);
    }
  }

  public Questions questions() {
    return questions;
  }

  /**
   * For the link's thread. Answers for a connection that cannot, so that no view waits for ever.
   *
   * @throws Refusal if the transport has failed on another thread
   */
  void beforePoll() {
    if (fault.isPresent()) {
      throw fault.get();
    }
    if (!(connection instanceof Answerer)) {
      decline(questions.object());
      decline(questions.tree());
      decline(questions.widget());
    }
  }

  private static <Q, A> void decline(Questions.Slot<Q, A> slot) {
    slot.open()
        .ifPresent(
            request -> request.answer(GameRequest.Answer.without(GameRequest.Status.UNAVAILABLE)));
  }

  private boolean lend(GameView view, Consumer<Placements> reader) {
    return guarded(
        () -> {
          view.readPlacements(reader);
          return true;
        },
        false);
  }

  private <T> T guarded(Supplier<T> code, T ifFailed) {
    try {
      return fault.isPresent() ? ifFailed : transport.call(code);
    } catch (Refusal failed) {
      fault = Optional.of(failed);
      return ifFailed;
    }
  }
}
