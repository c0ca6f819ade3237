package org.dawnsmith.live.questions;

import java.util.Optional;

/** One question to the game, and its answer once that has come. To ask again, make another. */
public final class GameRequest<Q, A> {
  /** How far a question has come. */
  public enum Status {
    PENDING,
    COMPLETE,
    /** The game has no such thing. */
    ABSENT,
    /** The game cannot tell now. */
    UNAVAILABLE
  }

  /**
   * What the game has said so far.
   *
   * @param value there if the status is complete
   */
  public record Answer<A>(Status status, Optional<A> value) {
    /** A complete answer. */
    public static <A> Answer<A> of(A value) {
      return new Answer<>(Status.COMPLETE, Optional.of(value));
    }

    /** An answer with no value, for any status but complete. */
    public static <A> Answer<A> without(Status status) {
      return new Answer<>(status, Optional.empty());
    }
  }

  private final Q target;
  private volatile Answer<A> answer = Answer.without(Status.PENDING);

  GameRequest(Q target) {
    this.target = target;
  }

  /** What is asked about. */
  public Q target() {
    return target;
  }

  /** The latest answer; pending at first. */
  public Answer<A> answer() {
    return answer;
  }

  /** For the connection: gives the answer, or replaces it. Any thread may call this. */
  public void answer(Answer<A> latest) {
    answer = latest;
  }
}
