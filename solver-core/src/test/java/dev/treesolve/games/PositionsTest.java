package dev.treesolve.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.treesolve.Games;
import dev.treesolve.game.NamedGame;
import dev.treesolve.tree.InvalidInputException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe            | XX-OO----                               | a1/a2/b1/b2
            tictactoe            | xx./oo./... a remark                    | a1/a2/b1/b2
            tictactoe            | - X -  - O -  - - - 0                   | b1/b2
            tictactoe            | XXXOO____                               | a1/a2/b1/b2/c1
            mnk:width=4,height=2 | ---X O---                               | d1/a2
            krk                  | 7k/8/6K1/8/8/8/8/R7 w - - 0 1           | g6/a1/h8/w
            krk                  | 7k/8/6K1/8/8/8/8/R7 w - - bm Ra8;       | g6/a1/h8/w
            krk                  | 8/8/8/8/8/1R6/2k5/K7 b                  | a1/b3/c2/b
            othello              | .... .w*. .bO. .... b; a remark         | -----OX--XO-----/X
            othello              | - - - - - O X - - X O - - - - - W -2    | -----OX--XO-----/O
            othello              | -----OX--XO----- X O                    | -----OX--XO-----/X
            othello              | b1                                      | -X---XX--XO-----/O
            othello:size=8       | F5 d6, C3 +2                            | f5d6c3
            othello              | f5                                      | ---------------------------OX------XXX--------------------------/O
            othello              | 1. f5 d6! 2. c3?! d3                    | f5d6c3d3
            othello              | -----OX--XO----- Black                  | -----OX--XO-----/X
            othello              | -----OX--XO-----/white                  | -----OX--XO-----/O
            othello              | ---- -OX- -XO- ---- White; B1:+2        | -----OX--XO-----/O
            othello              | ---- -OX- -XO- ---- X White wins        | -----OX--XO-----/X
            othello              | "-----OX--XO-----","O",-2               | -----OX--XO-----/O
            othello              | -----OX--XO-----;O;-2                   | -----OX--XO-----/O
            othello              | f5d6 +2.00; c3                          | f5d6
            othello              | f5d6 # best is c3                       | f5d6
            nim                  | 3/4/5 1                                 | 3/4/5
            nim                  | 3/4/5 1 12ms                            | 3/4/5
            nim                  | 2 5 7                                   | 2/5/7
            nim                  | 4 4                                     | 4/4
            nim                  | 2 / 5 / 7                               | 2/5/7
            nim                  | 2, 5, 17 second -1                      | 2/5/17/second
            nim                  | 2;5;7;;                                 | 2/5/7
            nim                  | 2 # 5 7                                 | 2
            connect4             | 4453 2                                  | 4453
            connect4             | 7 2                                     | 7
            connect4             | 6146 12                                 | 6146
            connect4             | "4453","2"                              | 4453
            connect4             | 4453;-2;;                               | 4453
            connect4             | 4453 3 a remark                         | 4453
            connect4             | 4453 2 1289 567                         | 4453
            connect4             | 121212 1                                | 121212
            connect4             | 12121 -1                                | 12121
            connect4:first-column=0 | 0001212                              | 0001212
            tictactoe            | a1 b2 c3                                | a1/b2/c3
            tictactoe            | - a remark                              | -
            tictactoe            | x,x,-,o,o,-,-,-,-,positive              | a1/a2/b1/b2
            tictactoe            | XX- OO- --- X                           | a1/a2/b1/b2
            tictactoe            | X-------- O                             | a1
            krk                  | "7k/8/6K1/8/8/8/8/R7 w - - 0 1",mate    | g6/a1/h8/w
            """)
    void aLineIsThePositionThatItsPlayersMean(String spec, String line, String plain) {
        NamedGame<?, ?> game = Games.named(spec);

        assertThat(game.position(game.positionIn(line))).isEqualTo(game.position(plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe      | XX-OO---                            | 9 squares, not 8
            tictactoe      | OO-X-----                           | X moves first
            tictactoe      | XXXOO-O--                           | after X had won
            krk            | 7k/8/6K1/8/8/8/8/R7                 | needs w or b
            krk            | 7k/8/6K1/8/8/8/8/R6 w               | rank 1 of the FEN has 7 squares
            krk            | 7k/8/6K1/8/8/8/8/r7 w               | not 'rKk'
            krk            | 7k/8/8/8/8/8/8/R3K3 w Q - 0 1       | no castling
            krk            | R6k/8/6K1/8/8/8/8/8 w - - 0 1       | Black is in check
            othello        | f5f5                                | move 2 ('f5') is illegal on a board of size 8
            othello        | f5 pass                             | move 2 ('pass') is illegal
            othello        | f5 j9                               | move 2 must be a square
            othello:size=6 | f5                                  | on a board of size 6
            othello        | - - - - - O X - - X O - - - - X     | a position is the squares
            connect4       | 40                                  | --first-column 0
            connect4       | 1010102                             | --first-column 0
            connect4       | ,2                                  | the first column, which is empty
            connect4       | 33 24                               | write 3324 if it is one position, or put # after 33
            connect4       | ""                                  | the first column, which is empty
            connect4       | "12,121,233",17                     | two readings
            connect4       | 33 12                               | write 3312
            connect4       | 4453 26                             | write 445326
            connect4       | 33 24 15                            | write 332415
            connect4       | 3 0 2                               | write 302
            connect4       | 4 4 5 3 -2                          | write 4453
            connect4       | 4,4,5,3                             | write 4453
            connect4       | 2,25258E+36                         | two readings
            connect4       | . . 1 . 2 2 .                       | one row of a board
            connect4       | [[0, 0, 0, 0, 0, 0, 0],             | one row of a board
            connect4       | ..RY...                             | one row of a board
            nim            | 2/5 7                               | write 2/5/7
            nim            | 2/5 second                          | write 2/5/second
            nim            | 3 4 5 1                             | write 3/4/5/1
            nim            | 2 20000                             | heap 2 must be
            nim            | 1,500                               | 1500 for one heap
            tictactoe      | a1/b2 c3                            | write a1/b2/c3
            tictactoe      | a1 a1                               | the square is taken
            tictactoe      | - - - - X - - -                     | 9 squares, not 8
            tictactoe      | X O .                               | one row of a board
            tictactoe      | O---X---O                           | if O began, swap the marks: X---O---X
            tictactoe      | XXXOO-O--                           | swap the marks: OOOXX-X--
            tictactoe      | O---X---- O                         | is to move, swap the marks: X---O----
            othello        | f5 d6 (+2) c3 d3                    | after f5d6 has two readings
            othello        | -----OX--XO----- Red                | a position is the squares
            """)
    void refusalsNameTheCause(String spec, String line, String cause) {
        NamedGame<?, ?> game = Games.named(spec);

        assertThatThrownBy(() -> game.position(game.positionIn(line)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"othello", "othello:size=6", "othello:size=8"})
    void transcriptsOfRandomGamesReplayWithOrWithoutTheirPasses(String spec) {
        replayRandomGames(Games.named(spec));
    }

    private static <S, M> void replayRandomGames(NamedGame<S, M> game) {
        int passes = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            StringBuilder transcript = new StringBuilder();
            S state = game.start();
            for (List<M> moves = game.moves(state); !moves.isEmpty(); moves = game.moves(state)) {
                M move = moves.get(random.nextInt(moves.size()));
                state = game.play(state, move);
                transcript.append(move);
                passes += move.toString().equals("pass") ? 1 : 0;
            }

            assertThat(game.position(transcript.toString())).isEqualTo(state);
            assertThat(game.position(transcript.toString().replace("pass", ""))).isEqualTo(state);
        }
        assertThat(passes).isPositive();
    }
}
