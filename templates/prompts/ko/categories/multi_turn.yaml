write: 짧은 대화. 주제를 밝히는 `earlier_question`과 지문에 맞는 `earlier_answer`도 쓰세요(다른 유형에서는 둘 다 빈 문자열). `question`은 주제를 생략해서
  앞 대화가 있어야 뜻이 통하고, 새로운 사실을 묻는 후속 질문입니다. evidence, answer, facts는 후속 질문의 것입니다.
check: 마지막 질문은 앞 대화가 있어야 뜻이 통하고 새로운 것을 묻는다. evidence는 마지막 답만 뒷받침하면 된다.
