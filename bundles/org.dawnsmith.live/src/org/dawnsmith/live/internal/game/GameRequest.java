package org.dawnsmith.live.internal.game;

import java.util.Optional;

/** One question to the game, and its answer once that has come. To ask again, make another. */
public final class GameRequest<Q, A> {
  public enum Status {
    PENDING,
    COMPLETE,
    /** The game has no such thing. */
    ABSENT,
    /** The game cannot tell now. */
    UNAVAILABLE
  }

  /**
   * @param value there if the status is complete
   */
  public record Answer<A>(Status status, Optional<A> value) {
    public static <A> Answer<A> of(A value) {
      return new Answer<>(Status.COMPLETE, Optional.of(value));
    }

    public static <A> Answer<A> without(Status status) {
      return new Answer<>(status, Optional.empty());
    }
  }

  private final Q target;
  private volatile Answer<A> answer = Answer.without(Status.PENDING);

  public GameRequest(Q target) {
    this.target = target;
  }

  public Q target() {
    return target;
  }

  public Answer<A> answer() {
    return answer;
  }

  public void answer(Answer<A> latest) {
    answer = latest;
  }
}
