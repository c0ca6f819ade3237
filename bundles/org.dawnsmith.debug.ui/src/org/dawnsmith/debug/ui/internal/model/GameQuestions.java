package org.dawnsmith.debug.ui.internal.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.internal.wire.ToIde.Answer;

/** Pairs the game's answers with the questions. Once the game has ended, all are refused. */
public final class GameQuestions {
  private static final Answer ENDED = new Answer(0, List.of(), "The game has ended");

  private final Consumer<ToGame> game;
  private final Map<Integer, CompletableFuture<Answer>> open = new HashMap<>();
  private int asked;
  private boolean hasEnded;

  public GameQuestions(Consumer<ToGame> game) {
    this.game = game;
  }

  /** Sends what needs no answer. */
  public void tell(ToGame message) {
    game.accept(message);
  }

  /**
   * @param question makes the message for a question's number
   */
  public CompletableFuture<Answer> ask(IntFunction<ToGame> question) {
    var answer = new CompletableFuture<Answer>();
    int number;
    synchronized (this) {
      if (hasEnded) {
        return CompletableFuture.completedFuture(ENDED);
      }
      number = ++asked;
      open.put(number, answer);
    }
    game.accept(question.apply(number));
    return answer;
  }

  public synchronized void answered(Answer answer) {
    if (open.remove(answer.question()) instanceof CompletableFuture<Answer> waiting) {
      waiting.complete(answer);
    }
  }

  public synchronized void end() {
    hasEnded = true;
    open.values().forEach(waiting -> waiting.complete(ENDED));
    open.clear();
  }
}
